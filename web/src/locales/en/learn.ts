export const learn = {
  newRule: "New!",
  tips: {
    stacks: "When rings share a finger, the order counts: the lowest goes on first.",
    crosses: "No ring may be put on a crossed-out finger, but rings may leave it.",
    tower: "Stack all five rings on any one finger, in the card's order from thumb to pinkie.",
    glitter: "With the glitter ring you may pass both ways, and it goes on the hourglass last.",
  },
  shortTips: {
    stacks: "Stacks: the lowest ring goes on first.",
    crosses: "No rings onto a crossed-out finger.",
    tower: "All five rings on one finger.",
    glitter: "The glitter ring lets you pass both ways.",
  },
};
