/** The daily puzzles that this browser has solved, and the streak that all games share. */

import type * as v from "valibot";
import { recordOfValid } from "../browser/schemas";
import { type SavedItem, Stored } from "../browser/stored";
import { shifted, today } from "./days";

type ByDay<Score> = Record<string, Score>;

interface DailyFormat<Score> {
  /** The name of the stored item. Wins from the archive go into `${name}-archive`. */
  name: string;
  /** The schema of one day's score. */
  schema: v.GenericSchema<unknown, Score>;
  /** Whether a day should keep `score` in place of `other`. */
  beats: (score: Score, other: Score) => boolean;
}

/** Each game's wins in time. All are here from the first load, which has every saved item. */
const streakMakers: { value: ByDay<unknown> }[] = [];

/** One game's results. Only those won in time count for the streak. */
export class DailyResults<Score> {
  /** For the game's `savedItems.ts`. */
  readonly items: readonly SavedItem[];
  private readonly inTime: Stored<ByDay<Score>>;
  private readonly late: Stored<ByDay<Score>>;

  constructor(private readonly format: DailyFormat<Score>) {
    const stored = (name: string) =>
      new Stored<ByDay<Score>>({
        name,
        version: 1,
        schema: recordOfValid(format.schema),
        merge: (saved, won) => this.bestOf(saved, won),
        persist: true,
      });
    this.inTime = stored(format.name);
    this.late = stored(`${format.name}-archive`);
    this.items = [this.inTime, this.late];
    streakMakers.push(this.inTime);
  }

  /** The day's best, whenever it was won. Reading it follows the changes of every tab. */
  scoreOn(day: string): Score | null {
    const [inTime, late] = [this.inTime.value[day], this.late.value[day]];
    return (late && this.beats(late, inTime) ? late : inTime) ?? null;
  }

  /** `begunOnItsDay` is for a puzzle that was under way at midnight, which is still in time. */
  record(day: string, score: Score, begunOnItsDay = false): void {
    (begunOnItsDay || day === today() ? this.inTime : this.late).merge({ [day]: score });
  }

  private beats(score: Score, other: Score | undefined): boolean {
    return !other || this.format.beats(score, other);
  }

  private bestOf(saved: ByDay<Score>, won: ByDay<Score>): ByDay<Score> {
    const better = Object.entries(won).filter(([day, score]) => this.beats(score, saved[day]));
    return { ...saved, ...Object.fromEntries(better) };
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
