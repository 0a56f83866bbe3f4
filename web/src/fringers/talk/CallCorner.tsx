import { text } from "../../locales";
import { RingIcon } from "../art/RingIcon";
import type { Passing } from "../Passing";
import type { Talk } from "./Talk";
import "./CallCorner.css";

const MOST_SHOWN = 3;

interface CornerProps {
  talk: Talk;
  passing: Passing;
  seat: number;
}

const nameOf = (ring: string) => text().fringers.rings[ring] ?? ring;

/** Beside the wrist: the calls that this hand has passed on, or a way to call on a full finger. */
export function CallCorner(props: CornerProps) {
  const { talk, passing, seat } = props;
  const held = passing.isDragging.value ? null : passing.held.value;
  const called = held && talk.callOn(held)?.ring;
  const wanted =
    held?.seat === seat && held.suggested === undefined && (called ?? talk.wantedOn(held));
  const ring = wanted || "R";
  return (
    <>
      {!wanted && <PassedOn {...props} />}
      {passing.mySeats.includes(seat) && (
        <button
          type="button"
          class="call-corner call-offer"
          data-idle={!wanted || undefined}
          onClick={() => talk.callForHeld(passing)}
        >
          <RingIcon ring={ring} />
          {called ? text().talk.hush : text().talk.call}
          <span class="unseen">: {nameOf(ring)}</span>
        </button>
      )}
    </>
  );
}

function PassedOn({ talk, passing, seat }: CornerProps) {
  const words = text().talk;
  const calls = talk.passedOnBy(seat);
  const rings = [...new Set(calls.map((call) => call.ring))].slice(-MOST_SHOWN);
  if (rings.length === 0) return null;
  const icons = rings.map((ring) => <RingIcon key={ring} ring={ring} />);
  const label = words.passedOn(rings.map(nameOf));
  if (passing.held.value || !calls.some((call) => talk.mayPassOn(call))) {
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
      onClick={() => talk.passOn(calls)}
    >
      {icons}
    </button>
  );
}
