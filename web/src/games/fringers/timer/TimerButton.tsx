import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { useBareClick } from "../../../ui/input/useBareClick";
import { HOLD_MS, usePress } from "../../../ui/input/usePress";
import { notify } from "../../../ui/overlays/Notices";
import { Hourglass } from "../art/Hourglass";
import { TimeRings } from "../art/TimeRings";
import { SandAlarm } from "./SandAlarm";
import { type Sand, useSand } from "./useSand";
import "./Timer.css";

const CONFIRM_MS = 3000;

interface TimerButtonProps extends Sand {
  /** Whether this screen may turn it at all. */
  mine: boolean;
  turn: () => void;
  /** Given while the glitter ring is held and would win. */
  takeGlitter?: () => void;
}

/** The hourglass as a button. A tap turns it if that gains time; otherwise it must be held. */
export function TimerButton(props: TimerButtonProps) {
  const { running, botMinds, turn, takeGlitter } = props;
  const { capacity_ms, spare_rings, time_rings } = props.hourglass;
  const { left, seconds, low } = useSand(props);
  const mayTurn = running && spare_rings > 0 && props.mine;
  const losesTime = left > capacity_ms / 2;
  const needsHold = mayTurn && losesTime && !takeGlitter;
  // For a turn that loses time, "gives" would sound like a bonus.
  const offer = losesTime ? "fringers.hourglass.leaves" : "fringers.hourglass.gives";
  const act = takeGlitter ?? turn;
  const press = usePress({
    onTap: needsHold ? () => notify(t("fringers.hourglass.tooEarly")) : act,
    onHold: needsHold ? turn : undefined,
    occasion: spare_rings,
  });
  // A keyboard or a screen reader cannot hold, so it presses twice.
  const warnedAt = useRef(Number.NEGATIVE_INFINITY);
  const click = useBareClick(({ timeStamp }) => {
    if (!needsHold || timeStamp - warnedAt.current < CONFIRM_MS) act();
    else notify(t("fringers.hourglass.pressAgain"));
    warnedAt.current = needsHold ? timeStamp : Number.NEGATIVE_INFINITY;
  });

  const mood = takeGlitter
    ? "glitter"
    : !mayTurn || botMinds
      ? "still"
      : losesTime
        ? "early"
        : "ripe";
  return (
    <button
      type="button"
      class={`timer timer-${mood}${low ? " timer-low" : ""}${press.holding ? " timer-held" : ""}`}
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-drop="timer"
      {...click}
      {...press.handlers}
    >
      <span class="unseen">{t("fringers.hourglass.label", { seconds, spare: spare_rings })}</span>
      <span class="timer-seconds" aria-hidden="true">
        {seconds}
      </span>
      <span key={spare_rings} class={running ? "timer-glass timer-flip" : "timer-glass"}>
        <Hourglass fraction={left / capacity_ms} running={running} low={low} />
      </span>
      <span class="timer-offer">
        {spare_rings === 0 ? (
          <b>{time_rings > 1 ? t("fringers.hourglass.last") : t("fringers.hourglass.once")}</b>
        ) : !props.mine ? null : botMinds && !losesTime ? (
          t("fringers.hourglass.botTurns")
        ) : losesTime && !press.holding ? (
          <b>{t("fringers.hourglass.notYet")}</b>
        ) : (
          <>
            <b>{t("fringers.hourglass.turn")}</b>{" "}
            {t(offer, { seconds: Math.floor((capacity_ms - left) / 1000) })}
          </>
        )}
      </span>
      <SandAlarm {...props} />
      <TimeRings total={time_rings} spare={spare_rings} />
    </button>
  );
}
