import { t } from "../locales";
import type { ActivityTitle, ScreenView } from "../net/protocol.gen";
import type { Classwork, LessonStep } from "./game";

export function answeredWords(kind: ActivityTitle["kind"], screen: ScreenView | null): string {
  const done = screen?.answered ?? 0;
  // Some who have answered may have left since.
  const counts = { done, all: Math.max(done, screen?.here.length ?? 0) };
  return kind === "question" ? t("gathering.answered", counts) : t("gathering.finished", counts);
}

/** `index` counts from 0. */
export function stepTitle({ title, minutes: [from, to] }: LessonStep, index: number): string {
  return t("gathering.board.step", { number: index + 1, title, from, to });
}

export function activityTitle({ kind, topic }: ActivityTitle, classwork: Classwork): string {
  if (kind === "pairs" || kind === "race") return t("gathering.kinds.pairs");
  const value = classwork.topicTitle(topic);
  return kind === "set"
    ? value
    : t("common.labelled", { label: t(`gathering.kinds.${kind}`), value });
}
