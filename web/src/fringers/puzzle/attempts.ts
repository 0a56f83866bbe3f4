import { effect } from "@preact/signals";
import { stored } from "../../browser/stored";
import { dealQuery } from "./links";
import type { Puzzle } from "./Puzzle";

/** Picks the puzzle up where this browser left it, and notes each change until told to stop. */
export function keepAttempt(puzzle: Puzzle, slot: "puzzle" | "daily"): () => void {
  const attempt = stored(`${slot}-attempt`, 1, { deal: "", moves: [] as string[], hints: 0 });
  const deal = dealQuery(puzzle.deal);
  const saved = attempt.value;
  let settled = true;
  if (saved.deal === deal && Array.isArray(saved.moves)) {
    settled = false;
    if (Number.isInteger(saved.hints)) puzzle.hints.value = saved.hints;
    puzzle
      .rewrite(() => saved.moves)
      .then(() => {
        settled = true;
      });
  }
  return effect(() => {
    const now = { deal, moves: [...puzzle.moves.value], hints: puzzle.hints.value };
    if (settled) attempt.value = now;
  });
}
