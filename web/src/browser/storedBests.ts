import type * as v from "valibot";
import { recordOfValid } from "./schemas";
import { Stored } from "./stored";

export interface BestsFormat<Score> {
  name: string;
  /** The schema of one score. Scores that fail it are dropped. */
  schema: v.GenericSchema<unknown, Score>;
  /** Whether `score` should be kept in place of `other`. */
  beats: (score: Score, other: Score) => boolean;
}

/** Both records in one, with the better score where both have a key. */
function keepBests<Score>(
  saved: Record<string, Score>,
  won: Record<string, Score>,
  beats: BestsFormat<Score>["beats"],
): Record<string, Score> {
  const better = Object.entries(won).filter(([key, score]) => {
    const other = saved[key];
    return !other || beats(score, other);
  });
  return { ...saved, ...Object.fromEntries(better) };
}

export function keepHighest(saved: Record<string, number>, won: Record<string, number>) {
  // Not `>`, which would drop a score whose key is the name of an object's method.
  return keepBests(saved, won, (score, other) => !(Number(other) >= score));
}

/** The best score under each key, from whichever tab or file it comes. Add scores with `merge`. */
export class StoredBests<Score> extends Stored<Record<string, Score>> {
  constructor({ name, schema, beats }: BestsFormat<Score>) {
    super({
      name,
      version: 1,
      schema: recordOfValid(schema),
      merge: (saved, won) => keepBests(saved, won, beats),
      persist: true,
    });
  }
}
