import { useEffect, useState } from "preact/hooks";

const TICK_MS = 100;

/** Milliseconds since `start` on `performance.now`, redrawn while `running`, and otherwise 0. */
export function useElapsed(start: number, running: boolean): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return running ? performance.now() - start : 0;
}
