import { useLayoutEffect, useState } from "preact/hooks";
import { text } from "../../locales";
import type { FringersView } from "../../net/protocol.gen";
import type { Table } from "../../table/Table";
import { useDelayed } from "../../ui/useDelayed";
import { Hourglass } from "../art/Hourglass";
import { TimeRings } from "../art/TimeRings";
import { Countdown } from "../Countdown";
import { HandCircle } from "../circle/HandCircle";
import type { Hand, Pass } from "../hands";
import { RESULT_DELAY_MS } from "../RoundScreen";
import { sandAt } from "../Timer";
import { Cheers } from "../talk/Cheers";
import { useAnnouncements } from "../useAnnouncements";
import { type Sand, useSand } from "../useSand";
import { BigResult } from "./BigResult";
import "./BigRound.css";

/** A round on the big screen. */
export function BigRound({ table, view }: { table: Table; view: FringersView }) {
  const { client, room } = table;
  const { phase, hourglass, series } = view;
  const [lastPass, setLastPass] = useState<Pass>();
  useLayoutEffect(
    () => client.onEvent((event) => event.type === "ring-passed" && setLastPass(event)),
    [client],
  );
  const showResult = useDelayed(phase === "won" || phase === "lost", RESULT_DELAY_MS);
  useAnnouncements(table, view);
  const words = text();
  return (
    <main class="big-round" data-moves={phase === "dealt" ? undefined : view.moves}>
      <HandCircle
        hands={view.hands as Hand[]}
        names={room.lineup.map(({ id }) => table.nameOf(id))}
        calls={phase === "running" ? view.calls : []}
        lastPass={lastPass}
      >
        {phase === "dealt" ? (
          <Countdown table={table} ms={view.reveal_in_ms} />
        ) : (
          <div class="big-middle">
            {hourglass && <BigSand {...sandAt(table, view, hourglass)} />}
            <p class="big-tally">
              {words.screen.moves(view.moves)}
              {series &&
                ` · ${words.series.kinds[series.kind]}: ${words.series.score(series.score, series.goal)}`}
            </p>
          </div>
        )}
      </HandCircle>
      <Cheers client={client} />
      {showResult && <BigResult table={table} view={view} />}
    </main>
  );
}

function BigSand(sand: Sand) {
  const { capacity_ms, spare_rings, time_rings } = sand.hourglass;
  const { left, seconds, low } = useSand(sand);
  const words = text().fringers.hourglass;
  return (
    <div
      class="big-sand"
      role="timer"
      aria-label={words.label(seconds, spare_rings)}
      data-low={low || undefined}
    >
      <span key={spare_rings} class={sand.running ? "timer-flip" : undefined}>
        <Hourglass fraction={left / capacity_ms} running={sand.running} low={low} />
      </span>
      <b class="big-seconds">{seconds}</b>
      {spare_rings > 0 ? <TimeRings total={time_rings} spare={spare_rings} /> : <b>{words.last}</b>}
    </div>
  );
}
