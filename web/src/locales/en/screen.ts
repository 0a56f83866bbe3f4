import { formatsFor } from "../format";

const { count } = formatsFor("en");

export const screen = {
  open: "Big screen",
  joinIn: "Come and play!",
  watching: (people: number) => `${people} watching`,
  moves: (moves: number) => count(moves, "move", "moves"),
  wonIn: (moves: number, time: string) => `${count(moves, "move", "moves")} in ${time}`,
  handsRight: (right: number, hands: number) => `${right} of ${hands} hands right`,
  soundOn: "Sound on",
  fullScreen: "Full screen",
};
