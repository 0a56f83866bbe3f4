import { useState } from "preact/hooks";
import type { WrittenGame } from "../../../net/protocol.gen";
import { useWhileShown } from "../../../net/useWhileShown";
import { Puzzle, type PuzzleOptions } from "./Puzzle";

/** One `Puzzle` for the component's lifetime, resumed from the saved attempt. */
export function usePuzzle(deal: WrittenGame, options: PuzzleOptions): Puzzle {
  const whileShown = useWhileShown();
  return useState(() => new Puzzle(deal, options, whileShown))[0];
}
