/** Each child's progress at the puzzles that they have not solved yet. */

import * as v from "valibot";
import { COUNT, FLAG, listOfValid } from "../../../browser/schemas";
import { StoredAttempts } from "../../../browser/storedAttempts";

export const CHOICES = v.pipe(v.string(), v.regex(/^[TP]*$/));

const ANSWER = v.object({
  /** The position predicted, or the passes promised. */
  said: v.optional(COUNT),
  /** The choices of the ride so far. */
  choices: CHOICES,
  /** Whether the answer is "there is no other way to win", in place of a ride. */
  noMore: FLAG,
});

export const ATTEMPT = v.object({
  slips: v.fallback(COUNT, 0),
  found: listOfValid(CHOICES),
  /** The latest last. There are several only if tabs have ridden at the same time. */
  unmarked: listOfValid(ANSWER),
});

export type Answer = v.InferOutput<typeof ANSWER>;
export type SavedAttempt = v.InferOutput<typeof ATTEMPT>;

export const curriculumAttempts = new StoredAttempts({
  name: "path-attempts",
  version: 1,
  schema: ATTEMPT,
});

/** Names that differ only in their capitals are one child's. */
export function attemptId(child: string, puzzle: string): string {
  return `${puzzle} ${child.toLowerCase()}`;
}

/** Moves a child's attempts to their new name. With null, removes them. */
export function moveAttempts(child: string, newName: string | null): void {
  curriculumAttempts.update(({ attempts }) => ({
    attempts: attempts.flatMap((entry) => {
      const [puzzle = ""] = entry.id.split(" ");
      if (entry.id !== attemptId(child, puzzle)) return [entry];
      return newName === null ? [] : [{ ...entry, id: attemptId(newName, puzzle) }];
    }),
  }));
}
