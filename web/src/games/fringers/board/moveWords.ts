import { text } from "../../../locales";
import { isolate } from "../../../locales/format";
import type { Pass } from "../hands";

/** A seat's name, or its number if it has none. */
export function nameAt(names: readonly string[], seat: number): string {
  return isolate(names[seat - 1] ?? text().puzzle.hand(seat));
}

/** Null stands for the last move of Bling-Bling. */
export function describeMove(pass: Pass | null, names: readonly string[]): string {
  if (!pass) return text().puzzle.toTimer;
  const { rings, fingers } = text().fringers;
  const [giver, receiver] = [nameAt(names, pass.giver), nameAt(names, pass.receiver)];
  const [ring = "", finger = ""] = [rings[pass.ring], fingers[pass.target - 1]];
  return text().talk.spoken.passed(giver, ring, receiver, finger);
}
