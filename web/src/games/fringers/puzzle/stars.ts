import * as v from "valibot";
import { COUNT } from "../../../browser/schemas";

export const SCORE = v.object({ moves: COUNT, par: COUNT, hints: COUNT });

export type Score = v.InferOutput<typeof SCORE>;

const NEAR_PAR = 1.4;

export function starsFor({ moves, par }: Score): number {
  return moves <= par ? 3 : moves <= par * NEAR_PAR ? 2 : 1;
}

export function beats(score: Score, other: Score): boolean {
  return (score.moves - other.moves || score.hints - other.hints) < 0;
}
