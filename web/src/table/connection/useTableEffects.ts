import type { Snapshot } from "../../net/TableClient";
import { play } from "../../sound";
import { useChange } from "../../ui/hooks/useChange";
import { useWakeLock } from "../../ui/hooks/useWakeLock";

/** What both games share: a screen that stays on, and a chime for a pause. */
export function useTableEffects(snapshot: Snapshot | null, alwaysOn = false): void {
  useWakeLock(alwaysOn || !!snapshot?.play);
  const paused = !!snapshot?.room.paused;
  useChange(paused, () => snapshot?.play && play(paused ? "pause" : "resume"));
}
