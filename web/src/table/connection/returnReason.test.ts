import { expect, test } from "vitest";
import type { Snapshot } from "../../net/TableClient";
import type { Games } from "../game";
import { returnReason } from "./returnReason";

const [HOST, GUEST, WATCHER] = [1, 2, 3];
const members = [HOST, GUEST, WATCHER].map((id) => ({ id, present: true, ready: id === HOST }));
const GAMES = { any: { isRunning: ({ over }: { over: boolean }) => !over } } as unknown as Games;
const RESULT = { over: true };

function table(play: object | null, changes: object = {}): Snapshot {
  const room = {
    game: "any",
    host: HOST,
    members,
    seats: [HOST, GUEST],
    waiting_for: [],
    ...changes,
  };
  return { room, play } as unknown as Snapshot;
}

test.each([
  ["a guest at a result", GUEST, table(RESULT), null],
  ["a guest at a new game", GUEST, table({ over: false }), "started"],
  ["a watcher at a new game", WATCHER, table({ over: false }), "started"],
  ["a guest in the lobby", GUEST, table(null), "waiting"],
  ["a watcher in the lobby", WATCHER, table(null), null],
  ["the host at a result", HOST, table(RESULT), "yours-to-start"],
  ["a host who is asked", HOST, table(RESULT, { asks_to_host: GUEST }), "waiting"],
  ["a host among bots", HOST, table(RESULT, { members: [{ id: 2, bot: "novice" }] }), null],
])("%s", (_, me, snapshot, reason) => {
  expect(returnReason(me, snapshot, false, GAMES)).toBe(reason);
});
