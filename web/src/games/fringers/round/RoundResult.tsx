import { text } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { Feat, FringersView } from "../../../net/protocol.gen";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Hourglass } from "../art/Hourglass";
import { ResultLinks } from "../series/ResultLinks";
import { Scoreboard } from "../series/Scoreboard";
import { WhatNext } from "../series/WhatNext";
import { featOf, featWords, type SetUp } from "../setup/optionTags";
import { RoundStats } from "./RoundStats";
import "./RoundResult.css";

function againstPar({ par, moves, phase }: FringersView): string {
  const words = text().fringers.result;
  if (!par) return words.findingPar;
  const best = par.proved ? words.par(par.moves) : words.bestKnown(par.moves);
  if (phase !== "won") return best;
  if (par.beaten) return `${best} ${words.beaten}`;
  return `${best} ${moves === par.moves ? words.onPar : words.overPar(moves - par.moves)}`;
}

function againstOthers(view: FringersView, theirs: Feat): string {
  const { faster, asFast, slower } = text().series.result;
  const lead = theirs.seconds - featOf(view).seconds;
  return `${featWords(theirs)} ${lead > 0 ? faster : lead < 0 ? slower : asFast}`;
}

function Picture({ table, view }: { table: Table; view: FringersView }) {
  if (view.series) return <Scoreboard series={view.series} />;
  return (
    <div class="result-picture">
      {view.phase === "won" ? (
        table.room.lineup.map((member) => (
          <Portrait key={member.id} table={table} member={member} />
        ))
      ) : (
        <Hourglass fraction={0} running={false} />
      )}
    </div>
  );
}

export function RoundResult({ table, view }: { table: Table; view: FringersView }) {
  const words = text().fringers.result;
  const won = view.phase === "won";
  const { hourglass, hands } = view;
  const { to_beat } = table.room.options as SetUp;
  const handsRight = `${hands.filter((hand) => hand.complete).length}/${hands.length}`;
  const figures = [
    [words.passes, view.moves],
    [words.time, minutesAndSeconds(view.elapsed_ms)],
    won && hourglass ? [words.spare, hourglass.spare_rings] : [words.handsRight, handsRight],
  ];
  return (
    <Sheet title={won ? words.won : words.lost}>
      <div class="result">
        <div class="stack">
          <Picture table={table} view={view} />
          <RoundStats figures={figures} />
          <p class="par" role="status">
            {againstPar(view)}
          </p>
          {won && to_beat && <p>{againstOthers(view, to_beat)}</p>}
          {!won && !!hourglass?.spare_rings && <p>{words.forgot}</p>}
        </div>
        <div class="stack">
          <WhatNext table={table} view={view} />
          <ResultLinks table={table} view={view} />
        </div>
      </div>
    </Sheet>
  );
}
