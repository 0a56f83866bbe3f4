/** The daily puzzles that this browser has solved. Days are written YYYY-MM-DD, in local time. */

import { stored } from "../../browser/stored";
import type { Score } from "../puzzle/Puzzle";

const DAY_MS = 86_400_000;
const DAYS_IN_A_WEEK = 7;

/** Each day is a key of its own, so that a damaged one costs no other. */
const openDiary = () => stored<Record<string, Partial<Score> | undefined>>("daily", 1, {});
const diary = openDiary();

/** Another tab may have solved days since this one was opened. */
export function catchUp(): void {
  diary.value = { ...diary.peek(), ...openDiary().peek() };
}

function dayAt(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

function shifted(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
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
  const score = diary.value[day];
  const sound = [score?.moves, score?.par, score?.hints].every(Number.isInteger);
  return sound ? (score as Score) : null;
}

/** A day keeps its shortest win. */
export function record(day: string, score: Score): void {
  catchUp();
  const earlier = scoreOn(day);
  if (!earlier || score.moves < earlier.moves) diary.value = { ...diary.value, [day]: score };
}

/** A streak lives on through a day that is not solved yet. */
export function streakOn(day: string): number {
  const last = scoreOn(day) ? day : shifted(day, -1);
  let days = 0;
  while (scoreOn(shifted(last, -days))) days++;
  return days;
}
