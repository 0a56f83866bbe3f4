/** A card as the editor holds it: for each finger its rings, or the notation's cross. */

import { text } from "../../../locales";

export const CROSS = "x";

export function readLayout(card: string): string[] {
  return card.split("/").map((finger) => finger.replace("-", ""));
}

export function writeLayout(fingers: string[]): string {
  return fingers.map((finger) => finger || "-").join("/");
}

/** The fingers as props for `Card`. */
export function faceOf(fingers: string[]) {
  return {
    stacks: fingers.map((finger) => finger.replace(CROSS, "")),
    crossed: fingers.flatMap((finger, index) => (finger === CROSS ? index + 1 : [])),
  };
}

export function describeFinger(finger: string, index: number): string {
  const words = text().fringers;
  const rings = [...finger].map((ring) => words.rings[ring] ?? words.crossedOut);
  return words.finger(words.fingers[index] ?? "", rings);
}
