/** Saved replays: the position in each, and the rounds last opened from files. */

import * as v from "valibot";
import { COUNT } from "../../../browser/schemas";
import { StoredAttempts } from "../../../browser/storedAttempts";
import type { OpenedReplay, WrittenGame } from "../../../net/protocol.gen";
import { REPLAY_FORMAT, REPLAY_VERSION } from "../constants.gen";
import { MOVES } from "../puzzle/puzzleAttempts";
import { dealQuery } from "../puzzle/puzzleLinks";

/** A round of 2,000 moves takes 35 kB, and all items share 5 MB. */
const MAX_ROUNDS = 10;

const BRANCH = v.object({ fork: COUNT, origin: COUNT, moves: MOVES });
const PLACE = v.object({ point: COUNT, branch: v.fallback(v.nullable(BRANCH), null) });

export type SavedBranch = v.InferOutput<typeof BRANCH>;
export type Place = v.InferOutput<typeof PLACE>;

export const replayPlaces = new StoredAttempts({ name: "replay-place", version: 1, schema: PLACE });

export const replayRounds = new StoredAttempts({
  name: "replay-round",
  version: 1,
  /** The name of the file, and the text of a replay file that holds only this round. */
  schema: v.object({ name: v.string(), content: v.string() }),
});

/** A 32-bit FNV-1a hash of the deal and its moves. */
export function idOf(played: WrittenGame): string {
  const hash = [...`${dealQuery(played)} ${played.moves ?? ""}`].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(36);
}

export function placeIn(played: WrittenGame): Place {
  return replayPlaces.get(idOf(played)) ?? { point: 0, branch: null };
}

export function savePlace(played: WrittenGame, place: Place): void {
  replayPlaces.put(idOf(played), () => place);
}

function fileOf({ played, names, times_ms, length_ms, outcome }: OpenedReplay): string {
  return JSON.stringify({
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    ...played,
    names: names.length > 0 ? names : undefined,
    times: times_ms.length > 0 ? times_ms.map((ms) => ms / 1000) : undefined,
    seconds: length_ms === null ? undefined : length_ms / 1000,
    outcome: outcome ?? undefined,
  });
}

/** Saves the round, because a browser forgets a chosen file at a reload. Returns its id. */
export function saveRound(name: string, replay: OpenedReplay): string {
  const id = idOf(replay.played);
  replayRounds.put(id, () => ({ name, content: fileOf(replay) }));
  replayRounds.update(({ attempts }) => ({ attempts: attempts.slice(0, MAX_ROUNDS) }));
  return id;
}
