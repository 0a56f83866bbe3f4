import { lessonText } from "../../../locales/lesson";
import type { Counted, LessonStep, RingCount } from "../../../net/protocol.gen";
import { whereTheGoldGoes } from "../counting/Sum";

/** The ride that shows a question's answer. */
export function workedOut({ setup, passes }: LessonStep): Counted {
  return { setup, passing: Array.from({ length: passes }, (_, index) => index + 1) };
}

export function explain(topic: LessonStep["topic"], count: RingCount): string {
  const words = lessonText();
  if (topic === "clock") return words.points(count.setup.rings, count.winner);
  if (topic === "carousel") return words.takes(count.setup.rings, count.winner);
  if (topic === "remainder") return words.leftOver(count.rotations, count.remainder);
  return whereTheGoldGoes(count);
}
