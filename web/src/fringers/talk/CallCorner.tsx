import { text } from "../../locales";
import { RingIcon } from "../art/RingIcon";
import type { Passing } from "../Passing";
import type { Talk } from "./Talk";
import "./CallCorner.css";

const MOST_SHOWN = 3;

/** Beside the wrist: the calls that this hand has passed on, or a way to call on a full finger. */
export function CallCorner(props: { talk: Talk; passing: Passing; seat: number }) {
  const { talk, passing, seat } = props;
  const words = text().talk;
  const nameOf = (ring: string) => text().fringers.rings[ring] ?? ring;
  const held = passing.isDragging.value ? null : passing.held.value;
  const called = held && talk.callOn(held)?.ring;
  const wanted =
    held?.seat === seat && held.suggested === undefined && (called ?? talk.wantedOn(held));
  if (wanted) {
    return (
      <button
        type="button"
        class="call-corner call-offer"
        onClick={() => talk.callForHeld(passing)}
      >
        <RingIcon ring={wanted} />
        {called ? words.hush : words.call}
        <span class="unseen">: {nameOf(wanted)}</span>
      </button>
    );
  }
  const calls = talk.passedOnBy(seat);
  const rings = [...new Set(calls.map((call) => call.ring))].slice(-MOST_SHOWN);
  if (rings.length === 0) return null;
  const icons = rings.map((ring) => <RingIcon key={ring} ring={ring} />);
  const label = words.passedOn(rings.map(nameOf));
  if (held || passing.isDragging.value || !calls.some((call) => talk.mayPassOn(call))) {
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
