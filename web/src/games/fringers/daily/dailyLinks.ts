import { withoutTrailingPunctuation } from "../../../browser/typed";
import { isDay } from "../../../daily/days";
import { PUZZLE_PATH } from "../puzzle/puzzleLinks";

/** The day is in the address, so that a reload after midnight finds the same board. */
export function dayQuery(day: string): string {
  return `?play=${day}`;
}

export function addressOfDay(day: string): string {
  return PUZZLE_PATH + dayQuery(day);
}

/** The menu, with the calendar open at that day's month. */
export function addressOfArchive(day: string): string {
  return `${PUZZLE_PATH}?archive=${day}`;
}

/** Null unless it is a day that has come. */
export function dayOfQuery(values: URLSearchParams, key: string, today: string): string | null {
  const typed = withoutTrailingPunctuation(values.get(key) ?? "");
  return isDay(typed) && typed <= today ? typed : null;
}
