import { useState } from "preact/hooks";
import { today } from "../../../daily/days";
import type { DailyPuzzleView } from "../../../net/protocol.gen";
import type { Puzzle, PuzzleOptions } from "../puzzle/Puzzle";
import { dailyAttempts, isUnfinished, puzzleAttempts } from "../puzzle/puzzleAttempts";
import { dealQuery } from "../puzzle/puzzleLinks";
import { usePuzzle } from "../puzzle/usePuzzle";
import { dayQuery } from "./dailyLinks";
import { dailyResults } from "./dailyResults";

export interface Day extends DailyPuzzleView {
  day: string;
}

/**
 * An attempt that was begun on its own day counts for the streak, whenever it is won. One from the
 * archive is saved apart, so that no reload can make it look like such an attempt.
 */
export function optionsFor({ day, deal, way }: Day): PuzzleOptions {
  const begun = dailyAttempts.get(dealQuery(deal));
  const inTime = day === today() || isUnfinished(begun) || !!begun?.solved;
  return {
    attempts: inTime ? dailyAttempts : puzzleAttempts,
    id: inTime ? dealQuery(deal) : dayQuery(day),
    best: way,
    onWin: (moves, hints) =>
      dailyResults.record(day, { moves, par: way.moves.length, hints }, inTime),
  };
}

export function useDailyPuzzle(loaded: Day): { puzzle: Puzzle; inTime: boolean } {
  const [options] = useState(() => optionsFor(loaded));
  return { puzzle: usePuzzle(loaded.deal, options), inTime: options.attempts === dailyAttempts };
}
