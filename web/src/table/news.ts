import type { Snapshot } from "../net/TableClient";

export type News = "waiting" | "started" | "yours-to-start";

export function isRunning({ play }: Pick<Snapshot, "play">): boolean {
  if (!play) return false;
  return play.game === "carousel" ? !play.over : play.phase === "dealt" || play.phase === "running";
}

/** What a member who is on another page has to know. */
export function newsFor(me: number, snapshot: Snapshot, isAsked: boolean): News | null {
  const { room, play } = snapshot;
  const isHost = room.host === me;
  if (isAsked || room.waiting_for.includes(me) || (isHost && room.asks_to_host)) return "waiting";
  if (isRunning(snapshot)) return "started";
  const others = room.members.filter(({ id, bot, owner }) => id !== me && !bot && !owner);
  if (isHost) return others.some(({ present }) => present) ? "yours-to-start" : null;
  const isReady = room.members.some(({ id, ready }) => id === me && ready);
  return !play && room.seats.includes(me) && !isReady ? "waiting" : null;
}
