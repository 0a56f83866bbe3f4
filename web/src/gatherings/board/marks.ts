import type { Try } from "../../net/protocol.gen";

export type Mark = "untried" | "trying" | "wrong" | "right-at-once" | "right-later";

export function markOf(tries: readonly Try[], task: number): Mark {
  const grades = tries.filter((each) => each.task === task).map(({ grade }) => grade);
  const hasErred = grades.includes("wrong");
  if (grades.includes("right")) return hasErred ? "right-later" : "right-at-once";
  if (hasErred) return "wrong";
  return grades.length > 0 ? "trying" : "untried";
}

/** The most frequent. Of several, the latest. */
export function mainMisconception(tries: readonly Try[]): string | undefined {
  const shown = tries.flatMap(({ misconception }) => misconception ?? []).reverse();
  const times = (name: string) => shown.filter((other) => other === name).length;
  return [...shown].sort((a, b) => times(b) - times(a))[0];
}
