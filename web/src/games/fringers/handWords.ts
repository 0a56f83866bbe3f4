import { numbered, t } from "../../locales";
import { allOf } from "../../locales/format";

export function ringName(ring: string): string {
  return t(`fringers.rings.${ring as "R" | "Y" | "T" | "P" | "K" | "*"}`);
}

/** The thumb is 1. */
export function fingerName(finger: number): string {
  return numbered("fringers.fingers")[finger - 1] ?? "";
}

/** The values of a message that lists a stack of rings. */
export function stackValues(stack = "") {
  return { bare: !stack, rings: allOf([...stack].map(ringName)) };
}

export function describeCrossedFinger(finger: number): string {
  return t("common.labelled", { label: fingerName(finger), value: t("fringers.crossedOut") });
}
