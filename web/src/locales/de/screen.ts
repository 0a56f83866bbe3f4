import type { Catalogue } from "..";
import { formatsFor } from "../format";

const { count } = formatsFor("de");

export const screen: Catalogue["screen"] = {
  open: "Großer Bildschirm",
  joinIn: "Spiel mit!",
  watching: (people) => count(people, "schaut zu", "schauen zu"),
  moves: (moves) => count(moves, "Zug", "Züge"),
  wonIn: (moves, time) => `${count(moves, "Zug", "Züge")} in ${time}`,
  handsRight: (right, hands) => `${right} von ${hands} Händen richtig`,
  soundOn: "Ton an",
  fullScreen: "Vollbild",
};
