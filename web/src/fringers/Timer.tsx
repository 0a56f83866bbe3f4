import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../locales";
import type { FringersView } from "../net/protocol.gen";
import type { Table } from "../table/Table";
import { notify } from "../ui/Notices";
import { useElapsed } from "../ui/useElapsed";
import { Hourglass } from "./art/Hourglass";
import { TimeRings } from "./art/TimeRings";
import type { Passing } from "./Passing";
import "./Timer.css";

const LOW_MS = 7000;
const HOLD_MS = 800;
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
  const low = running && left < LOW_MS;
  const turn = () => table.send({ type: "turn-hourglass" });
  const hold = useHold(turn, spare_rings);
  const warnedAt = useRef(Number.NEGATIVE_INFINITY);
  const wantsGlitter = passing.held.value?.ring === "*" && view.timer_move !== null;

  function click(event: MouseEvent) {
    if (hold.consumeCompleted()) return;
    if (wantsGlitter) passing.putOnTimer();
    else if (!mayTurn || !losesTime) turn();
    else if (event.detail > 0) notify(words.tooEarly);
    // A keyboard or a screen reader cannot hold, so it presses twice.
    else if (event.timeStamp - warnedAt.current < CONFIRM_MS) turn();
    else {
      warnedAt.current = event.timeStamp;
      notify(words.pressAgain);
    }
  }

  const mood = wantsGlitter ? "glitter" : !mayTurn ? "still" : losesTime ? "early" : "ripe";
  return (
    <button
      type="button"
      class={`timer timer-${mood}${low ? " timer-low" : ""}${hold.holding ? " timer-held" : ""}`}
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-drop="timer"
      onClick={click}
      onPointerDown={() => hold.start(mayTurn && losesTime && !wantsGlitter)}
      onPointerUp={hold.cancel}
      onPointerLeave={hold.cancel}
      onPointerCancel={hold.cancel}
      onContextMenu={(event) => event.preventDefault()}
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
        ) : (
          <>
            <b>{losesTime ? words.hold : words.turn}</b>{" "}
            {words.gives(Math.floor((capacity_ms - left) / 1000))}
          </>
        )}
      </span>
      <TimeRings total={time_rings} spare={spare_rings} />
    </button>
  );
}

/** A press that acts once it has lasted. Somebody else's turn, which changes `run`, ends it. */
function useHold(action: () => void, run: number) {
  const [heldRun, setHeldRun] = useState<number | null>(null);
  const completed = useRef(false);
  const holding = heldRun === run;
  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(() => {
      completed.current = true;
      setHeldRun(null);
      action();
    }, HOLD_MS);
    return () => clearTimeout(timer);
  }, [holding]);
  return {
    holding,
    start(needed: boolean) {
      completed.current = false;
      setHeldRun(needed ? run : null);
    },
    cancel: () => setHeldRun(null),
    consumeCompleted() {
      const was = completed.current;
      completed.current = false;
      return was;
    },
  };
}
