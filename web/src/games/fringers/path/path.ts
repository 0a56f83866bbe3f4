/** The graded path. `scripts/puzzle_path` has picked and proved the puzzles in `path.json`. */

import type { Level, WrittenGame, WrittenSolution } from "../../../net/protocol.gen";
import { MAX_STARS } from "../../../ui/display/Stars";
import { puzzleAttempts } from "../puzzle/puzzleAttempts";
import { PUZZLE_PATH } from "../puzzle/puzzleLinks";
import { starsFor } from "../puzzle/stars";
import written from "./path.json";
import { pathScores } from "./pathScores";

export type Stage = keyof typeof written;

export interface PathPuzzle {
  /** Such as "stacks-3". Stars are saved under it. */
  id: string;
  stage: Stage;
  /** Its place in the stage, from 1. */
  number: number;
  deal: WrittenGame;
  way: WrittenSolution;
}

export const STAGES = Object.keys(written) as Stage[];

export const PATH: readonly PathPuzzle[] = STAGES.flatMap((stage) =>
  written[stage].map(({ level, hands, cards, moves }, index) => ({
    id: `${stage}-${index + 1}`,
    stage,
    number: index + 1,
    deal: { level: level as Level, hands, cards },
    way: { moves, proved: true },
  })),
);

export function puzzlesOf(stage: Stage): PathPuzzle[] {
  return PATH.filter((puzzle) => puzzle.stage === stage);
}

/** Also the id of its attempt. */
export function pathQuery({ id }: PathPuzzle): string {
  return `?path=${id}`;
}

export function addressOnPath(puzzle: PathPuzzle): string {
  return PUZZLE_PATH + pathQuery(puzzle);
}

export function starsOf({ id }: PathPuzzle): number {
  return starsFor(pathScores.value[id]);
}

/** The first unsolved one from this index on and round again; after those, one that lacks a star. */
function firstOpenFrom(index: number, except?: PathPuzzle): PathPuzzle | undefined {
  const inTurn = [...PATH.slice(index), ...PATH.slice(0, index)].filter((one) => one !== except);
  return inTurn.find((one) => !starsOf(one)) ?? inTurn.find((one) => starsOf(one) < MAX_STARS);
}

export function nextAfter(puzzle: PathPuzzle): PathPuzzle | undefined {
  return firstOpenFrom(PATH.indexOf(puzzle) + 1, puzzle);
}

/** Where to go on, counting from the puzzle that was played last. None once all stars are won. */
export function suggested(): PathPuzzle | undefined {
  const queries = PATH.map(pathQuery);
  const latest = puzzleAttempts.all.find(({ id }) => queries.includes(id));
  return firstOpenFrom(latest ? queries.indexOf(latest.id) : 0);
}
