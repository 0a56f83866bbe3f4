import { useState } from "preact/hooks";
import type { Played } from "../../../net/protocol.gen";
import { useWhileShown } from "../../../net/useWhileShown";
import { Puzzle, type PuzzleOptions } from "./Puzzle";

/** One puzzle for as long as the component stays, picked up where this browser left it. */
export function usePuzzle(deal: Played, options: PuzzleOptions): Puzzle {
  const whileShown = useWhileShown();
  return useState(() => new Puzzle(deal, options, whileShown))[0];
}
