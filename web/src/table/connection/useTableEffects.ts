import type { Snapshot } from "../../net/TableClient";
import { play } from "../../sound";
import { useChange } from "../../ui/hooks/useChange";
import { useWakeLock } from "../../ui/hooks/useWakeLock";

/** Keeps the screen on during play, and plays a sound when it pauses or resumes. */
export function useTableEffects(snapshot: Snapshot | null, alwaysOn = false): void {
  useWakeLock(alwaysOn || !!snapshot?.play);
  const paused = !!snapshot?.room.paused;
  useChange(paused, () => snapshot?.play && play(paused ? "pause" : "resume"));
}
