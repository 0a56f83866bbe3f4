import { useEffect, useState } from "preact/hooks";
import { Arrow } from "../art/Arrow";
import { destination, type Finger, source, stackOn } from "../hands";
import type { ScreenSpot } from "../passing/Flights";
import { CALLING_FINGER } from "./script";
import type { TutorialSession } from "./TutorialSession";

function Beacon({ x, y, size }: ScreenSpot) {
  const circle = { cx: x, cy: y, r: size * 0.7 };
  return (
    <g class="tutorial-beacon">
      <circle {...circle} stroke="var(--plum)" stroke-width="8" />
      <circle {...circle} stroke="var(--gold)" stroke-width="5" />
    </g>
  );
}

/** Points at the ring to take, and at the finger that it goes to. */
export function TutorialArrow({ session }: { session: TutorialSession }) {
  const { passing, wanted } = session;
  const step = session.step.value;
  const [, redraw] = useState(0);
  useEffect(() => {
    const watcher = new ResizeObserver(() => redraw((count) => count + 1));
    for (const hand of document.querySelectorAll(".hand-place")) watcher.observe(hand);
    return () => watcher.disconnect();
  }, []);
  if (!wanted) return null;

  const spot = (place: Finger, more = 0) =>
    passing.flights.spot(place, stackOn(passing.hands.value, place).length + more);
  const [from, to] = [spot(source(wanted)), spot(destination(wanted), 1)];
  const picked = passing.held.value?.finger === wanted.finger;
  const withArrow = step === "drag" || step === "tap";
  let beacon: ScreenSpot | undefined;
  if (step === "call") beacon = spot(CALLING_FINGER, 2);
  else if (withArrow) beacon = picked ? to : from;
  else if (step === "own" || (step === "last" && !picked)) beacon = from;
  return (
    <svg aria-hidden="true" class="tutorial-guide">
      {withArrow && from && to && <Arrow {...shortened(from, to)} bend={0.18} />}
      {beacon && <Beacon {...beacon} />}
    </svg>
  );
}

/** So that the arrow covers neither the ring nor its place. */
function shortened(from: ScreenSpot, to: ScreenSpot) {
  const share = (from.size * 0.8) / Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) * share, (to.y - from.y) * share];
  return { from: { x: from.x + x, y: from.y + y }, to: { x: to.x - x, y: to.y - y } };
}
