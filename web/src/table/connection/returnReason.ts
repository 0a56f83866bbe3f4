import type { Snapshot } from "../../net/TableClient";
import { type Games, gameOf } from "../game";

export type ReturnReason = "waiting" | "started" | "yours-to-start";

/** Why a member who is on another page should return to the table, if at all. */
export function returnReason(
  me: number,
  snapshot: Snapshot,
  isAsked: boolean,
  games: Games,
): ReturnReason | null {
  const { room, play } = snapshot;
  const isHost = room.host === me;
  if (isAsked || room.waiting_for.includes(me) || (isHost && room.asks_to_host)) return "waiting";
  if (play && gameOf(games, room).isRunning(play)) return "started";
  const others = room.members.filter(({ id, bot, owner }) => id !== me && !bot && !owner);
  if (isHost) return others.some(({ present }) => present) ? "yours-to-start" : null;
  const isReady = room.members.some(({ id, ready }) => id === me && ready);
  return !play && room.seats.includes(me) && !isReady ? "waiting" : null;
}
