import { useRef } from "preact/hooks";
import { GUARD_MS } from "../../../ui/input/tapGuard";

/** Half of a finger's button. */
const SAME_SPOT_PX = 22;

/**
 * A tap can slide another hand under the user's finger. The board's handler then drops the second
 * half of a double tap, but lets a quick tap on any other spot through.
 */
export function useSlideGuard(seats: readonly number[]): (press: PointerEvent) => void {
  const last = useRef<{ x: number; y: number; view: string } | null>(null);
  return (press) => {
    const [before, now] = [last.current, { x: press.x, y: press.y, view: seats.join() }];
    const sameSpot = before && Math.hypot(now.x - before.x, now.y - before.y) < SAME_SPOT_PX;
    if (sameSpot && before.view !== now.view) press.stopPropagation();
    last.current = now;
    setTimeout(() => {
      if (last.current === now) last.current = null;
    }, GUARD_MS);
  };
}
