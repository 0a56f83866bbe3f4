import { t } from "../../../locales";
import { isolate } from "../../../locales/format";
import type { Pass } from "../hands";
import { fingerName, ringName } from "../handWords";

/** A seat's name, or its number if it has none. */
export function nameAt(names: readonly string[], seat: number): string {
  return isolate(names[seat - 1] ?? t("fringers.puzzle.hand", { seat }));
}

/** Null stands for the last move of Bling-Bling. */
export function describeMove(pass: Pass | null, names: readonly string[]): string {
  if (!pass) return t("fringers.puzzle.toTimer");
  const [giver, receiver] = [nameAt(names, pass.giver), nameAt(names, pass.receiver)];
  const [ring, finger] = [ringName(pass.ring), fingerName(pass.target)];
  return t("fringers.announcements.passed", { giver, ring, receiver, finger });
}
