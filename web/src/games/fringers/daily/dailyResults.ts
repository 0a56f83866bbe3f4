/** The daily puzzles that this browser has solved. Days are written YYYY-MM-DD, in local time. */

import * as v from "valibot";
import { COUNT, recordOfValid } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import type { Score } from "../puzzle/stars";

const DAY_MS = 86_400_000;
const DAYS_IN_A_WEEK = 7;

type DailyResults = Record<string, Score>;

function beats(score: Score, other: Score | undefined): boolean {
  return !other || (score.moves - other.moves || score.hints - other.hints) < 0;
}

/** A day keeps its shortest win, and of those the one with the fewest hints. */
function bestOf(saved: DailyResults, won: DailyResults): DailyResults {
  const better = Object.entries(won).filter(([day, score]) => beats(score, saved[day]));
  return { ...saved, ...Object.fromEntries(better) };
}

export const dailyResults = new Stored<DailyResults>({
  name: "daily",
  version: 1,
  schema: recordOfValid(v.object({ moves: COUNT, par: COUNT, hints: COUNT })),
  merge: bestOf,
  persist: true,
});

function dayAt(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

export function shifted(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

export function isDay(typed: string): boolean {
  return Date.parse(typed) > 0 && dayAt(Date.parse(typed)) === typed;
}

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** From Monday to Sunday. */
export function weekOf(day: string): string[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % DAYS_IN_A_WEEK;
  return Array.from({ length: DAYS_IN_A_WEEK }, (_, index) => shifted(day, index - sinceMonday));
}

export function scoreOn(day: string): Score | null {
  return dailyResults.value[day] ?? null;
}

export function record(day: string, score: Score): void {
  dailyResults.merge({ [day]: score });
}

/** An unsolved `day` does not break the streak yet. */
export function streakOn(day: string): number {
  const last = scoreOn(day) ? day : shifted(day, -1);
  let days = 0;
  while (scoreOn(shifted(last, -days))) days++;
  return days;
}
