import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { FringersView, SeriesView } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import { Confetti } from "../../../ui/display/Confetti";
import { Cheers } from "../calls/Cheers";
import { HandCircle } from "../circle/HandCircle";
import { useShowsResult } from "../ending/useShowsResult";
import type { Hand, Pass } from "../hands";
import { Countdown } from "../round/Countdown";
import { useAnnouncements } from "../round/useAnnouncements";
import { useRoundEffects } from "../round/useRoundEffects";
import { SandAlarm } from "../timer/SandAlarm";
import { sandAt } from "../timer/Timer";
import { BigResult } from "./BigResult";
import { BigSand } from "./BigSand";
import "./BigRound.css";

function describeSeries({ kind, score, goal }: SeriesView): string {
  const label = t(`fringers.series.kinds.${kind}`);
  return t("common.labelled", { label, value: t("fringers.series.score", { score, goal }) });
}

/** A round on the big screen. */
export function BigRound({ table, view }: { table: Table; view: FringersView }) {
  const { client, room } = table;
  const { phase, hourglass, series } = view;
  const [lastPass, setLastPass] = useState<Pass>();
  useLayoutEffect(
    () => client.onEvent((event) => event.type === "ring-passed" && setLastPass(event)),
    [client],
  );
  const showResult = useShowsResult(view);
  useAnnouncements(table);
  useRoundEffects(table, view);
  const sand = hourglass && sandAt(table, view, hourglass);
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
            {sand && <BigSand {...sand} />}
            <p class="big-tally">
              {t("fringers.bigScreen.moves", { moves: view.moves })}
              {series && ` · ${describeSeries(series)}`}
            </p>
          </div>
        )}
      </HandCircle>
      {sand && <SandAlarm {...sand} />}
      <Cheers client={client} />
      {showResult && <BigResult table={table} view={view} />}
      {showResult && phase === "won" && <Confetti />}
    </main>
  );
}
