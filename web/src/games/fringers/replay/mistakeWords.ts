import { t } from "../../../locales";
import type { MistakeView } from "../../../net/protocol.gen";

export function describeMistake({ first, last, cost: moves, proved }: MistakeView): string {
  return first < last
    ? t("fringers.replay.costOfSeveral", { first, last, moves, proved })
    : t("fringers.replay.costOfOne", { moves, proved });
}
