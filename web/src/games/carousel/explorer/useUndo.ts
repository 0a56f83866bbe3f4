import { useState } from "preact/hooks";
import type { PracticeRide } from "../practice/PracticeRide";

/** Undo takes back the last choice, or else a restart. A restart rewinds to the choices `start`. */
export function useUndo(ride: PracticeRide, start: string) {
  const [restarted, setRestarted] = useState<{ from: string; to: string }>();
  const dropped = restarted?.to === ride.choices ? restarted.from : null;

  async function restart(): Promise<void> {
    const from = ride.choices;
    await ride.rewind(start);
    if (ride.choices !== from) setRestarted({ from, to: ride.choices });
  }

  function undo(): void {
    if (dropped === null) ride.undo();
    else void ride.rewind(dropped);
  }

  return { undo, mayUndo: dropped !== null || ride.beforeLastChoice() !== null, restart };
}
