import { Arrow } from "../art/Arrow";
import type { ScreenSpot } from "../passing/Flights";
import { shortened, usePassSpots } from "../passing/passSpots";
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
  const { spot, from, to } = usePassSpots(passing, wanted);
  if (!wanted) return null;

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
