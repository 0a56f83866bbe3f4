/** The saved attempts at puzzles, at daily puzzles, and at tries within replays. */

import * as v from "valibot";
import { COUNT, FLAG, listOfValid } from "../../../browser/schemas";
import type { Json } from "../../../browser/stored";
import { StoredAttempts } from "../../../browser/storedAttempts";

export const MOVES = listOfValid(v.pipe(v.string(), v.regex(/^\d+\.\d>(\d+\.\d|timer)$/)));

const schema = v.object({
  /** The user's moves. The server may not have judged the last ones yet. */
  moves: MOVES,
  hints: v.fallback(COUNT, 0),
  solved: FLAG,
  /** The moves that "Start over" removed, kept for Undo until the next pass. */
  cleared: MOVES,
});

export type Attempt = v.InferOutput<typeof schema>;

export const NO_ATTEMPT: Attempt = v.parse(schema, {});

export function isUnfinished({ moves, cleared, solved }: Attempt = NO_ATTEMPT): boolean {
  return !solved && moves.length + cleared.length > 0;
}

/** Version 1 held one attempt, with its deal. */
function upgrade({ deal, ...attempt }: Json): Json {
  return { attempts: [{ id: deal, attempt }] };
}

/** The id is the query that opens the puzzle: a deal, a step of the path, or a past day. */
export const puzzleAttempts = new StoredAttempts({
  name: "puzzle-attempt",
  version: 2,
  schema,
  upgrade,
});

/** Those begun on their own day, under the deal's `dealQuery`. */
export const dailyAttempts = new StoredAttempts({
  name: "daily-attempt",
  version: 2,
  schema,
  upgrade,
});

export const replayAttempts = new StoredAttempts({ name: "replay-attempt", version: 1, schema });
