/** What the daily page and its board share. */

import type { VNode } from "preact";
import { t } from "../../../locales";
import type { DailyPuzzleView } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import type { Puzzle } from "../puzzle/Puzzle";
import { dailyAttempts } from "../puzzle/puzzleAttempts";
import { dealQuery } from "../puzzle/puzzleLinks";
import { usePuzzle } from "../puzzle/usePuzzle";
import { dailyResults } from "./dailyResults";

export const DAILY_PATH = "fringers/daily";

/** The day is in the address, so that a reload after midnight finds the same board. */
export function boardPath(day: string): string {
  return `${DAILY_PATH}?play=${day}`;
}

export interface Day extends DailyPuzzleView {
  day: string;
}

/** A win counts for the puzzle's own day, whenever it comes. */
export function useDailyPuzzle({ day, deal, way }: Day): Puzzle {
  return usePuzzle(deal, {
    attempts: dailyAttempts,
    id: dealQuery(deal),
    best: way,
    onWin: (moves, hints) =>
      dailyResults.record(day, { moves, par: way.moves.length, hints }, true),
  });
}

export function DayLoader({ day, children }: { day: string; children: (loaded: Day) => VNode }) {
  const { answer, refusal, fresh, askAgain } = useStudy("fringers/daily", { date: day });
  if (answer && fresh) return children({ ...answer, day });
  const problem = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;
  return (
    <LoadingPage title={t("fringers.daily.title")} problem={problem}>
      <Button onClick={askAgain}>{t("common.tryAgain")}</Button>
    </LoadingPage>
  );
}
