/** A card as the editor holds it: for each finger its rings, or the notation's cross. */

import { t } from "../../../locales";
import { describeCrossedFinger, fingerName, stackValues } from "../handWords";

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
  if (finger === CROSS) return describeCrossedFinger(index + 1);
  return t("fringers.finger", { finger: fingerName(index + 1), ...stackValues(finger) });
}
