import type { ActivityView, OwnMember, OwnTry } from "../../net/protocol.gen";

type Tasks = Pick<ActivityView, "number"> & { tasks: readonly unknown[] };

export function triesAt({ tries }: OwnMember, activity: number, task: number): OwnTry[] {
  return tries.filter((each) => each.activity === activity && each.task === task);
}

export function isSolved(child: OwnMember, set: Tasks, task: number): boolean {
  return triesAt(child, set.number, task).some(({ grade }) => grade === "right");
}

export function solvedCount(child: OwnMember, set: Tasks): number {
  return set.tasks.filter((_, task) => isSolved(child, set, task)).length;
}

export function unsolvedTasks(child: OwnMember, set: Tasks): number[] {
  return [...set.tasks.keys()].filter((task) => !isSolved(child, set, task));
}

/** The first that is unsolved after this one, or else before it. */
export function nextTask(child: OwnMember, set: Tasks, after = -1): number | undefined {
  const open = unsolvedTasks(child, set).filter((task) => task !== after);
  return open.find((task) => task > after) ?? open[0];
}
