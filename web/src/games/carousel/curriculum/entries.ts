/** The curriculum's puzzles, each with one child's progress. */

import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import type {
  ChildProgress as Child,
  PuzzleView,
  StageView,
  WrittenRide,
} from "../../../net/protocol.gen";
import { SKILLS } from "../../../table/game";

export const CURRICULUM_PATH = "carousel/path";

/** On the path, or in a class's set. */
export interface Puzzle extends Omit<PuzzleView, "id"> {
  stage: Pick<StageView, "task" | "wizard">;
  /** From 1. On the path, across all stages. */
  number: number;
}

/** What the daily ride puts into the puzzle's screens. Such a ride keeps its working to itself. */
export interface HiddenStar {
  /** In place of the puzzle's number. */
  label: string;
  /** Whether a hint has shown the star. */
  hinted: boolean;
  hintButton: ComponentChildren;
  /** Goes into the verdict, once it is solved. */
  reward: ComponentChildren;
}

/** Where a puzzle leads. */
export interface Exits {
  leaveWords: string;
  leave: () => void;
  /** Without it, this puzzle was the last. */
  next?: () => void;
  /** Where a review leads back to. Without it, none is offered. */
  path?: string;
  /** Starts a ride with no star. It is offered after a win with the star in sight. */
  workItOut?: () => unknown;
}

export interface Entry extends Puzzle {
  id: string;
  stage: StageView;
  stars: number;
  /** How many more puzzles of the stage before must be solved before it opens. */
  lacks: number;
}

/** Solving half of a stage opens the next, so that no single puzzle blocks a child. */
export function entriesOf(stages: readonly StageView[], child: Child): Entry[] {
  const solved = (puzzles: readonly PuzzleView[]) =>
    puzzles.filter(({ id }) => child.stars[id]).length;
  return stages
    .flatMap((stage, index) => {
      const before = stages[index - 1]?.puzzles ?? [];
      const lacks = solved(stage.puzzles)
        ? 0
        : Math.max(0, Math.ceil(before.length / 2) - solved(before));
      return stage.puzzles.map((puzzle) => ({ ...puzzle, stage, lacks }));
    })
    .map((entry, index) => ({ ...entry, number: index + 1, stars: child.stars[entry.id] ?? 0 }));
}

/** The first puzzle after that number which is open and unsolved, or else any that is. */
export function nextEntry(entries: readonly Entry[], after: number): Entry | undefined {
  const waiting = entries.filter(({ stars, lacks }) => !stars && !lacks);
  return waiting.find(({ number }) => number > after) ?? waiting[0];
}

export function entryPath(entry: Entry | undefined): string {
  return entry ? `${CURRICULUM_PATH}?puzzle=${entry.id}` : CURRICULUM_PATH;
}

export function riddenOf({ setup, stage }: Puzzle): WrittenRide {
  return { setup, wizard: stage.wizard };
}

export function wizardOf({ wizard }: Puzzle["stage"]): { name: string; trait: string } | null {
  const skill = wizard && SKILLS[wizard - 1];
  return skill
    ? { name: t(`carousel.bots.names.${skill}`), trait: t(`carousel.bots.traits.${skill}`) }
    : null;
}

export function stageTitle(stage: Puzzle["stage"]): string {
  return stage.task === "duel"
    ? t("carousel.curriculum.beat", { wizard: wizardOf(stage)?.name ?? "" })
    : t(`carousel.curriculum.stages.${stage.task}`);
}
