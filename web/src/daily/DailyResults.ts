/** The daily puzzles that this browser has solved, and the streak that all games share. */

import type { SavedItem } from "../browser/stored";
import { type BestsFormat, StoredBests } from "../browser/storedBests";
import { shifted, today } from "./days";

/** Each game's wins in time. All are here from the first load, which has every saved item. */
const streakMakers: { value: object }[] = [];

/** One game's results. Those won too late for the streak go into the item `${name}-archive`. */
export class DailyResults<Score> {
  /** For the game's `savedItems.ts`. */
  readonly items: readonly SavedItem[];
  private readonly inTime: StoredBests<Score>;
  private readonly late: StoredBests<Score>;

  constructor(private readonly format: BestsFormat<Score>) {
    this.inTime = new StoredBests(format);
    this.late = new StoredBests({ ...format, name: `${format.name}-archive` });
    this.items = [this.inTime, this.late];
    streakMakers.push(this.inTime);
  }

  get hasAny(): boolean {
    return Object.keys({ ...this.inTime.value, ...this.late.value }).length > 0;
  }

  /** The day's best, whenever it was won. Reading it follows the changes of every tab. */
  scoreOn(day: string): Score | null {
    const [inTime, late] = [this.inTime.value[day], this.late.value[day]];
    return inTime && late && this.format.beats(late, inTime) ? late : (inTime ?? late ?? null);
  }

  /** `begunOnItsDay` is for a puzzle that was under way at midnight, which is still in time. */
  record(day: string, score: Score, begunOnItsDay = false): void {
    (begunOnItsDay || day === today() ? this.inTime : this.late).merge({ [day]: score });
  }
}

/** Whether any game's puzzle of that day was solved in time. */
export function countsForStreak(day: string): boolean {
  return streakMakers.some((wins) => day in wins.value);
}

/** An unsolved `day` does not break the streak yet. */
export function streakOn(day: string): number {
  const last = countsForStreak(day) ? day : shifted(day, -1);
  let days = 0;
  while (countsForStreak(shifted(last, -days))) days++;
  return days;
}
