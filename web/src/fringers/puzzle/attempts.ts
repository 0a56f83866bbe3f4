import { effect } from "@preact/signals";
import * as v from "valibot";
import { COUNT, soundList, TEXT } from "../../browser/schemas";
import { Stored } from "../../browser/stored";
import { dealQuery } from "./links";
import type { Puzzle } from "./Puzzle";

/** Picks the puzzle up where this browser left it, and notes each change until told to stop. */
export function keepAttempt(puzzle: Puzzle, slot: "puzzle" | "daily"): () => void {
  const schema = v.object({
    deal: TEXT,
    moves: soundList(v.string()),
    hints: v.fallback(COUNT, 0),
  });
  const attempt = new Stored({ name: `${slot}-attempt`, version: 1, schema });
  const deal = dealQuery(puzzle.deal);
  const saved = attempt.value;
  let settled = true;
  if (saved.deal === deal) {
    settled = false;
    puzzle.hints.value = saved.hints;
    puzzle
      .rewrite(() => saved.moves)
      .then(() => {
        settled = true;
      });
  }
  return effect(() => {
    const now = { deal, moves: [...puzzle.moves.value], hints: puzzle.hints.value };
    if (settled) attempt.change(now);
  });
}
