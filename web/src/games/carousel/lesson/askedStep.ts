import { t } from "../../../locales";
import type { LessonStep, RingCount, RingCountRequest } from "../../../net/protocol.gen";
import { whereTheGoldGoes } from "../counting/Sum";

/** A step as a class gets it, whose server keeps the answer. */
export type AskedStep = Omit<LessonStep, "answer">;

export function isAboutPassing({ topic }: AskedStep): boolean {
  return topic === "pass" || topic === "steer";
}

export function questionOf({ topic, setup, passes }: AskedStep): string {
  const { rings, positions: riders, players } = setup;
  return t(`carousel.lesson.topics.${topic}.asks`, { rings, riders, position: players[0], passes });
}

/** The ride that shows a question's answer. */
export function workedOut({ setup, passes }: AskedStep): RingCountRequest {
  return { setup, passing: Array.from({ length: passes }, (_, index) => index + 1) };
}

export function explain(topic: LessonStep["topic"], count: RingCount): string {
  if (topic === "clock")
    return t("carousel.lesson.points", { hours: count.setup.rings, hour: count.winner });
  if (topic === "carousel")
    return t("carousel.lesson.takes", { ring: count.setup.rings, rider: count.winner });
  if (topic === "remainder")
    return t("carousel.lesson.leftOver", {
      rotations: count.rotations,
      remainder: count.remainder,
    });
  return whereTheGoldGoes(count);
}
