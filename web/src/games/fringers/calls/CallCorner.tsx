import { text } from "../../../locales";
import { RingIcon } from "../art/RingIcon";
import type { Passing } from "../passing/Passing";
import type { CallState } from "./CallState";
import "./CallCorner.css";

const MAX_SHOWN = 3;

interface CornerProps {
  callState: CallState;
  passing: Passing;
  seat: number;
}

const nameOf = (ring: string) => text().fringers.rings[ring] ?? ring;

/** Beside the wrist: the calls that this hand has passed on, or a way to call on a full finger. */
export function CallCorner(props: CornerProps) {
  const { callState, passing, seat } = props;
  const held = passing.isDragging.value ? null : passing.held.value;
  const called = held && callState.callOn(held)?.ring;
  const wanted =
    held?.seat === seat && held.suggested === undefined && (called ?? callState.wantedOn(held));
  const ring = wanted || "R";
  return (
    <>
      {!wanted && <PassedOn {...props} />}
      {passing.mySeats.includes(seat) && (
        <button
          type="button"
          class="call-corner call-offer"
          data-idle={!wanted || undefined}
          onClick={() => callState.callForHeld(passing)}
        >
          <RingIcon ring={ring} />
          {called ? text().talk.hush : text().talk.call}
          <span class="unseen">: {nameOf(ring)}</span>
        </button>
      )}
    </>
  );
}

function PassedOn({ callState, passing, seat }: CornerProps) {
  const words = text().talk;
  const calls = callState.passedOnBy(seat);
  const rings = [...new Set(calls.map((call) => call.ring))].slice(-MAX_SHOWN);
  if (rings.length === 0) return null;
  const icons = rings.map((ring) => <RingIcon key={ring} ring={ring} />);
  const label = words.passedOn(rings.map(nameOf));
  if (passing.held.value || !calls.some((call) => callState.mayPassOn(call))) {
    return (
      <p class="call-corner" role="img" aria-label={label}>
        {icons}
      </p>
    );
  }
  return (
    <button
      type="button"
      class="call-corner"
      aria-label={`${label}. ${words.passOn}`}
      onClick={() => callState.passOn(calls)}
    >
      {icons}
    </button>
  );
}
