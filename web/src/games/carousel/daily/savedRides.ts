/** The daily rides of this browser. Like the streak, they belong to no one child. */

import * as v from "valibot";
import { FLAG } from "../../../browser/schemas";
import { StoredAttempts } from "../../../browser/storedAttempts";
import { DailyResults } from "../../../daily/DailyResults";
import { ATTEMPT, CHOICES } from "../curriculum/savedAttempts";
import { STARS } from "../curriculum/savedStars";

export const dailyRides = new DailyResults({
  name: "daily-ride",
  /** `choices` are those of the win, for its review. */
  schema: v.object({ stars: STARS, choices: CHOICES }),
  beats: (score, other) => score.stars > other.stars,
});

/** The unsolved days that have been begun, each under its date. */
export const dailyRideAttempts = new StoredAttempts({
  name: "daily-ride-attempt",
  version: 1,
  schema: v.object({
    ...ATTEMPT.entries,
    hinted: FLAG,
    /** Whether it was begun on its day, and last touched no later than the next. */
    inTime: FLAG,
  }),
});
