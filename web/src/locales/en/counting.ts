import { formatsFor } from "../format";

const { count } = formatsFor("en");

export const counting = {
  you: "You",
  rotations: (rotations: number): string => (rotations === 1 ? "full rotation" : "full rotations"),
  riders: "riders",
  rings: "rings",
  hours: "hours",
  clock: "on the clock",
  remainder: "left over",
  rows: (rings: number, riders: number, winner: number) =>
    `${count(rings, "ring", "rings")} in rows of ${riders}. The gold one is under rider ${winner}.`,
  passIn: (rotation: number) => `Pass in rotation ${rotation}`,
  star: (remainder: number, star: number) =>
    remainder === 0
      ? `Nothing is left over, so the gold ring ends a rotation. It heads for the last rider, ${star}.`
      : `${remainder} left over, so the gold ring heads for rider ${star}.`,
  moved: (passes: number, winner: number) =>
    `Then ${count(passes, "pass moves", "passes move")} it on to rider ${winner}.`,
};
