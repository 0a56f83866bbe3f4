export const learn = {
  newHere: "New to the game?",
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
  tutorial: {
    title: "Learn Fringers",
    leave: "Leave the lesson",
    progress: "How far you are",
    next: "Next",
    showMe: "Show me",
    again: "Once more",
    allRight: "All three hands are right!",
    playBots: "Play with bots",
    readRules: "All the rules",
    notThere: "The card wants that ring on another finger.",
    notNow: "Keep that ring for now.",
    passed: (giver: string, ring: string, receiver: string, finger: string) =>
      `${giver}: ${ring} ring passed. ${receiver}, ${finger}.`,
    turnedEarly: (seconds: number) => `Too early: that leaves only ${seconds} s. Once more!`,
    turnedLate: (seconds: number) => `Well timed! That gives ${seconds} s.`,
    ranOut: "Empty! In a real round you would lose. Once more!",
    won: "Now you know Fringers. In a real round, everybody passes at once!",
    keys: {
      card: () => "You can play with keys too: 1 to 5 are the fingers, from thumb to pinkie.",
      drag: (from: number, to: number) => `With keys: ${from} picks the ring up, ${to} passes it.`,
      tap: (from: number, to: number) => `With keys: first ${from}, then ${to}.`,
      own: (from: number) => `With keys: press ${from}.`,
      colour: () => "With keys: press that finger's number. Esc puts the ring back.",
      call: (_: number, to: number) => `With keys: press ${to}.`,
      sand: () => "With keys: T turns the hourglass.",
      last: () => "With keys: first your finger's number, then your neighbour's.",
    },
    steps: {
      card: () =>
        "Every hand must look like the card on its palm. A tick means: this ring is right.",
      drag: (left: string) =>
        `Rings go to the left, to ${left}. Drag your red ring to ${left}'s thumb.`,
      tap: (left: string) =>
        `Tapping works too. Tap your yellow ring, then ${left}'s pointer finger.`,
      own: () =>
        "Black is on the wrong finger. You can't move it yourself, so send it round. Tap it!",
      colour: (left: string) =>
        `Never on the same colour! Give it to any finger of ${left}'s that lights up.`,
      travel: (left: string, right: string) => `${left} passes it on to ${right}…`,
      call: (_: string, right: string) =>
        `Only ${right} can put rings on you. Tap your pinkie to call for black.`,
      sand: () => "Turn the hourglass late, but before it is empty. Wait for green, then tap it!",
      last: (left: string) =>
        `One ring to go! Look at ${left}'s card. Where does turquoise belong?`,
    },
  },
};
