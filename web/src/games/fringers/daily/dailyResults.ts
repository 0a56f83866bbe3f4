import { DailyResults } from "../../../daily/DailyResults";
import { beats, SCORE, starsFor } from "../puzzle/stars";

export const dailyResults = new DailyResults({ name: "daily", schema: SCORE, beats });

/** 0 for a day that is not solved. */
export function starsOn(day: string): number {
  const score = dailyResults.scoreOn(day);
  return score ? starsFor(score) : 0;
}
