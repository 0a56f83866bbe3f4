import { formatsFor } from "../format";

const { count } = formatsFor("en");

export const puzzle = {
  title: "Puzzle",
  titles: "Puzzles",
  pitch: "You move every hand, with no clock. How few moves do you need?",
  loading: "One moment…",
  hands: "Hands",
  hand: (seat: number) => `Hand ${seat}`,
  passesTo: (name: string) => `to ${name}`,
  deal: "Deal",
  par: "Par",
  bestKnown: "Best known",
  undo: "Undo",
  restart: "Start over",
  undone: (moves: number) => `Taken back. ${count(moves, "move", "moves")} made.`,
  restarted: "Back at the start.",
  toTimer: "The glitter ring goes on the hourglass.",
  keys: "Keys: arrows choose a hand. 1 to 5 pick its finger, then the next hand's (with Shift: the one before). U undoes, H hints, T is the hourglass.",
  solved: "Solved!",
  stars: (stars: number) => `${stars} of 3 stars`,
  tally: (moves: number, hints: number) =>
    `${count(moves, "move", "moves")}, ${hints ? count(hints, "hint", "hints") : "no hints"}`,
  onPar: "You matched it!",
  overPar: (extra: number) => `You took ${extra} more.`,
  beaten: "You beat the computer!",
  again: "Try again",
  next: "Next puzzle",
  choose: "Choose a puzzle",
  share: "Share this puzzle",
  shareHelp: "This link opens the very same rings and cards.",
  link: "Link",
  badLink: "This link holds no puzzle. Is a piece of it missing?",
  daily: {
    title: "Daily puzzle",
    pitch: "Three hands, no clock. Can you reach par?",
    play: "Play",
    week: "This week",
    streak: (days: number) =>
      days ? `Streak: ${count(days, "day", "days")}` : "Start a streak today!",
    share: "Share my result",
    result: "Your result",
    shareTitle: (day: string) => `Fringers puzzle ${day}`,
    tomorrow: "A new one every day, harder from Monday to Sunday.",
  },
};
