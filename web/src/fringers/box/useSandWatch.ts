import { useEffect } from "preact/hooks";
import type { LocalSand } from "../LocalSand";
import type { Evening } from "./Evening";

/** Saves the sand, and stops it when nobody can see it. */
export function useSandWatch(evening: Evening, sand: LocalSand): void {
  const reading = sand.reading.value;
  useEffect(() => {
    evening.keepSand();
    if (!reading.running) return;
    const timer = setInterval(() => evening.keepSand(), 1000);
    return () => clearInterval(timer);
  }, [reading]);

  useEffect(() => {
    function pause() {
      sand.stop();
      evening.keepSand();
    }
    const pauseIfHidden = () => document.hidden && pause();
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      // The next round may have brought sand of its own.
      if (sand.reading.peek().running) pause();
    };
  }, [sand]);
}
