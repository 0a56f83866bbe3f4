import { FIRST_DAY } from "../../../daily/Archive";
import { isDay } from "../../../daily/days";
import { CURRICULUM_PATH } from "../curriculum/entries";

/** With a date after it, the puzzle's id. */
export const DAILY = "daily-";

/** The day is in the address, so that a reload after midnight finds the same ride. */
export function dayPath(day: string): string {
  return `${CURRICULUM_PATH}?puzzle=${DAILY}${day}`;
}

/** The day that a puzzle's id names, if its ride is out. */
export function dayOfPuzzle(id: string, today: string): string | null {
  const day = id.slice(DAILY.length);
  return id.startsWith(DAILY) && isDay(day) && day >= FIRST_DAY && day <= today ? day : null;
}
