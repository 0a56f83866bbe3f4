/** Where on the screen to draw an arrow for a pass. */

import { useEffect, useState } from "preact/hooks";
import { destination, type Finger, type Pass, source, stackOn } from "../hands";
import type { ScreenSpot } from "./Flights";
import type { Passing } from "./Passing";

/** The ring of a pass, its place, and any finger's top ring. It follows the hands' sizes. */
export function usePassSpots(passing: Passing, pass: Pass | null | undefined) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const watcher = new ResizeObserver(() => redraw((count) => count + 1));
    for (const hand of document.querySelectorAll(".hand-place")) watcher.observe(hand);
    return () => watcher.disconnect();
  }, []);
  const spot = (place: Finger, more = 0) =>
    passing.flights.spot(place, stackOn(passing.hands.value, place).length + more);
  return {
    spot,
    from: pass ? spot(source(pass)) : undefined,
    to: pass ? spot(destination(pass), 1) : undefined,
  };
}

/** So that the arrow covers neither the ring nor its place. */
export function shortened(from: ScreenSpot, to: ScreenSpot) {
  const share = (from.size * 0.8) / Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) * share, (to.y - from.y) * share];
  return { from: { x: from.x + x, y: from.y + y }, to: { x: to.x - x, y: to.y - y } };
}
