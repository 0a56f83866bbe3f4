import type { CountingText } from "../counting";
import { formatsFor } from "../format";

const { count } = formatsFor("de");

export const counting: CountingText = {
  you: "Du",
  rotations: (rotations) => (rotations === 1 ? "volle Runde" : "volle Runden"),
  riders: "Plätze",
  rings: "Ringe",
  hours: "Stunden",
  clock: "auf der Uhr",
  remainder: "Rest",
  rows: (rings, riders, winner) =>
    `${count(rings, "Ring", "Ringe")} in Reihen zu ${riders}. Der goldene liegt unter Platz ${winner}.`,
  passIn: (rotation) => `In Runde ${rotation} passen`,
  star: (remainder, star) =>
    remainder === 0
      ? `Es bleibt kein Rest: Der Goldring beendet eine Runde. Er kommt zum letzten Platz, zu ${star}.`
      : `Rest ${remainder}: Der Goldring kommt zu Platz ${star}.`,
  moved: (passes, winner) => `Durch ${passes}-mal Passen wandert er weiter zu Platz ${winner}.`,
};
