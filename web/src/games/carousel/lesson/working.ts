import { t } from "../../../locales";
import type { LessonStep, RingCount, RingCountRequest } from "../../../net/protocol.gen";
import { whereTheGoldGoes } from "../counting/Sum";

/** The ride that shows a question's answer. */
export function workedOut({ setup, passes }: LessonStep): RingCountRequest {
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
