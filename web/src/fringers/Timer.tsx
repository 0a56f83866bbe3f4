import { useRef } from "preact/hooks";
import { text } from "../locales";
import type { FringersView } from "../net/protocol.gen";
import type { Table } from "../table/Table";
import { notify } from "../ui/Notices";
import { useBareClick } from "../ui/useBareClick";
import { useElapsed } from "../ui/useElapsed";
import { HOLD_MS, usePress } from "../ui/usePress";
import { Hourglass } from "./art/Hourglass";
import { TimeRings } from "./art/TimeRings";
import type { Passing } from "./Passing";
import "./Timer.css";

const LOW_MS = 7000;
const CONFIRM_MS = 3000;

interface TimerProps {
  table: Table;
  view: FringersView;
  passing: Passing;
}

/** The hourglass as a button: a tap turns it when that gains time, and otherwise only a hold. */
export function Timer({ table, view, passing }: TimerProps) {
  const words = text().fringers.hourglass;
  const { capacity_ms, left_ms, spare_rings, time_rings } = view.hourglass;
  const running = view.phase === "running" && !table.room.paused;
  const left = Math.max(0, left_ms - useElapsed(table.receivedAt, running));
  const seconds = Math.ceil(left / 1000);
  const mayTurn = running && spare_rings > 0 && table.mySeats.length > 0;
  const losesTime = left > capacity_ms / 2;
  const { options, lineup } = table.room;
  const botMinds =
    options.game === "fringers" &&
    options.hourglass_minder === "bot" &&
    lineup.some((player) => player.bot ?? player.stand_in);
  const low = running && left < LOW_MS && !(botMinds && spare_rings > 0);
  const turn = () => table.send({ type: "turn-hourglass", spare_rings });
  const wantsGlitter = passing.held.value?.ring === "*" && view.timer_move !== null;
  const needsHold = mayTurn && losesTime && !wantsGlitter;
  const act = () => (wantsGlitter ? passing.putOnTimer() : turn());
  const press = usePress({
    onTap: needsHold ? () => notify(words.tooEarly) : act,
    onHold: needsHold ? turn : undefined,
    occasion: spare_rings,
  });
  // A keyboard or a screen reader cannot hold, so it presses twice.
  const warnedAt = useRef(Number.NEGATIVE_INFINITY);
  const click = useBareClick(({ timeStamp }) => {
    if (!needsHold || timeStamp - warnedAt.current < CONFIRM_MS) act();
    else notify(words.pressAgain);
    warnedAt.current = needsHold ? timeStamp : Number.NEGATIVE_INFINITY;
  });

  const mood = wantsGlitter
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
      <span class="unseen">{words.label(seconds, spare_rings)}</span>
      <span class="timer-seconds" aria-hidden="true">
        {seconds}
      </span>
      <span key={spare_rings} class={running ? "timer-glass timer-flip" : "timer-glass"}>
        <Hourglass fraction={left / capacity_ms} running={running} low={low} />
      </span>
      <span class="timer-offer">
        {spare_rings === 0 ? (
          <b>{words.last}</b>
        ) : botMinds && !losesTime ? (
          words.botTurns
        ) : (
          <>
            <b>{losesTime && mayTurn ? words.hold : words.turn}</b>{" "}
            {words.gives(Math.floor((capacity_ms - left) / 1000))}
          </>
        )}
      </span>
      <TimeRings total={time_rings} spare={spare_rings} />
    </button>
  );
}
