import type { Snapshot } from "../../net/TableClient";
import { play } from "../../sound";
import { useChange } from "../../ui/hooks/useChange";
import { useWakeLock } from "../../ui/hooks/useWakeLock";
import { closeSettings } from "../../ui/settings/Settings";

/** Keeps the screen on and clear for play, and plays a sound when it pauses or resumes. */
export function useTableEffects(snapshot: Snapshot | null, alwaysOn = false): void {
  useWakeLock(alwaysOn || !!snapshot?.play);
  useChange(!!snapshot?.play, (wasInPlay) => wasInPlay || closeSettings());
  const paused = !!snapshot?.room.paused;
  useChange(paused, () => snapshot?.play && play(paused ? "pause" : "resume"));
}
