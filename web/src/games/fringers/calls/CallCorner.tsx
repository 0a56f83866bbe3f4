import { t } from "../../../locales";
import { allOf } from "../../../locales/format";
import { useTap } from "../../../ui/input/useTap";
import { RingIcon } from "../art/RingIcon";
import { ringName } from "../handWords";
import type { Passing } from "../passing/Passing";
import type { CallState } from "./CallState";
import "./CallCorner.css";

const MAX_SHOWN = 3;

interface CornerProps {
  callState: CallState;
  passing: Passing;
  seat: number;
}

/** Beside the wrist: the calls that this hand has passed on, or a way to call on a full finger. */
export function CallCorner(props: CornerProps) {
  const { callState, passing, seat } = props;
  const held = passing.isDragging.value ? null : passing.held.value;
  const called = held && callState.callOn(held)?.ring;
  const wanted =
    held?.seat === seat && held.suggested === undefined && (called ?? callState.wantedOn(held));
  const ring = wanted || "R";
  const tap = useTap(() => callState.callForHeld(passing));
  return (
    <>
      {!wanted && <PassedOn {...props} />}
      {passing.mySeats.includes(seat) && (
        <button
          type="button"
          class="call-corner call-offer"
          data-idle={!wanted || undefined}
          {...tap}
        >
          <RingIcon ring={ring} />
          {called ? t("fringers.calls.hush") : t("fringers.calls.call")}
          <span class="unseen">: {ringName(ring)}</span>
        </button>
      )}
    </>
  );
}

function PassedOn({ callState, passing, seat }: CornerProps) {
  const calls = callState.passedOnBy(seat);
  const rings = [...new Set(calls.map((call) => call.ring))].slice(-MAX_SHOWN);
  const tap = useTap(() => callState.passOn(calls));
  if (rings.length === 0) return null;
  const icons = rings.map((ring) => <RingIcon key={ring} ring={ring} />);
  const label = t("fringers.calls.passedOn", { rings: allOf(rings.map(ringName)) });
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
      aria-label={`${label}. ${t("fringers.calls.passOn")}`}
      {...tap}
    >
      {icons}
    </button>
  );
}
