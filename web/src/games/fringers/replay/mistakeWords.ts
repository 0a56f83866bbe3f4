import { t } from "../../../locales";
import type { MistakeView } from "../../../net/protocol.gen";
import { ringName } from "../handWords";

/** What it cost, as far as that is proved, and what went wrong. */
export function describeMistake(mistake: MistakeView): string {
  const { first, last, least_cost: moves = 0, proved, cause } = mistake;
  if (first < last) return t("fringers.replay.costOfSeveral", { first, last, moves, proved });
  const cost = moves
    ? t("fringers.replay.costOfOne", { moves, proved })
    : t("fringers.replay.maybe");
  if (!cause) return cost;
  return `${cost} ${t(`fringers.replay.causes.${cause.kind}`, { ring: ringName(cause.ring) })}`;
}

export function summarizeMistakes(mistakes: readonly MistakeView[]): string {
  const sure = mistakes.filter((mistake) => mistake.least_cost);
  const moves = sure.reduce((sum, { least_cost = 0 }) => sum + least_cost, 0);
  const proved = mistakes.every((mistake) => mistake.proved);
  const maybes = mistakes.length - sure.length;
  // Nobody knows how many slips a stretch holds.
  const cost = sure.some(({ first, last }) => first < last)
    ? t("fringers.replay.someSlips", { moves, proved })
    : t("fringers.replay.slips", { slips: sure.length, moves, proved });
  return [sure.length && cost, maybes && t("fringers.replay.maybes", { slips: maybes })]
    .filter(Boolean)
    .join(" ");
}
