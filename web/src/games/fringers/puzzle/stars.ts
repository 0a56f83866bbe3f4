import * as v from "valibot";
import { COUNT } from "../../../browser/schemas";

export const SCORE = v.object({ moves: COUNT, par: COUNT, hints: COUNT });

export type Score = v.InferOutput<typeof SCORE>;

const NEAR_PAR = 1.4;
/** Among three hands, the smallest slip sends a ring once more round the circle. */
const ONE_SLIP = 3;

/** 0 without a score. */
export function starsFor(score?: Score | null): number {
  if (!score) return 0;
  const { moves, par, hints } = score;
  if (moves <= par && hints === 0) return 3;
  if (hints > par / 2) return 1;
  return moves <= Math.max(par * NEAR_PAR, par + ONE_SLIP) ? 2 : 1;
}

/** By stars, then by moves, then by hints. */
export function beats(score: Score, other: Score): boolean {
  const stars = starsFor(other) - starsFor(score);
  return (stars || score.moves - other.moves || score.hints - other.hints) < 0;
}
