import { useEffect, useRef, useState } from "preact/hooks";
import { wrap } from "./orbit";

const GLIDE_MS = 600;

/**
 * A value that follows `target` smoothly round a circle of `period` steps. It goes forwards,
 * by less than a lap, except that one step back (an undo) is shown as just that.
 */
export function useGlide(target: number, period: number): number {
  const [shown, setShown] = useState(target);
  const previous = useRef(target);

  useEffect(() => {
    const jump = target - previous.current;
    const unfinished = previous.current - shown;
    const distance = ((jump === -1 ? jump : wrap(jump, period)) + unfinished) % period;
    previous.current = target;
    if (distance === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      setShown(target);
      return;
    }
    const start = performance.now();
    let frame = 0;
    const step = () => {
      const time = Math.min(1, (performance.now() - start) / GLIDE_MS);
      setShown(target - (distance * (1 + Math.cos(time * Math.PI))) / 2);
      if (time < 1) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  }, [target, period]);

  return shown;
}
