import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { FringersView, ResultToBeat } from "../../../net/protocol.gen";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { Sheet } from "../../../ui/overlays/Sheet";
import { Hourglass } from "../art/Hourglass";
import { RoundStats } from "../round/RoundStats";
import { Scoreboard } from "../series/Scoreboard";
import { featOf, featWords, type SetUp } from "../setup/optionTags";
import { parPraise } from "./endingWords";
import { Highlights } from "./Highlights";
import { ResultLinks } from "./ResultLinks";
import { WhatNext } from "./WhatNext";
import "./RoundResult.css";

function againstOthers(view: FringersView, theirs: ResultToBeat): string {
  const lead = theirs.seconds - featOf(view).seconds;
  const verdict =
    lead > 0
      ? t("fringers.series.result.faster")
      : lead < 0
        ? t("fringers.series.result.slower")
        : t("fringers.series.result.asFast");
  return `${featWords(theirs)} ${verdict}`;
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
  const won = view.phase === "won";
  const { hourglass, hands } = view;
  const { to_beat } = table.room.options as SetUp;
  const handsRight = `${hands.filter((hand) => hand.complete).length}/${hands.length}`;
  const figures = [
    [t("fringers.result.passes"), view.moves],
    [t("fringers.result.time"), minutesAndSeconds(view.elapsed_ms)],
    won && hourglass
      ? [t("fringers.result.spare"), hourglass.spare_rings]
      : [t("fringers.result.handsRight"), handsRight],
  ];
  return (
    <Sheet title={won ? t("fringers.result.won") : t("fringers.result.lost")}>
      <div class="result">
        <div class="stack">
          <Picture table={table} view={view} />
          <Highlights table={table} view={view} />
          <RoundStats figures={figures} />
          <p class="par" role="status">
            {parPraise(view)}
          </p>
          {won && to_beat && <p>{againstOthers(view, to_beat)}</p>}
          {!won && !!hourglass?.spare_rings && <p>{t("fringers.result.forgot")}</p>}
        </div>
        <div class="stack">
          <WhatNext table={table} view={view} />
          {!table.gathering && <ResultLinks table={table} view={view} />}
        </div>
      </div>
    </Sheet>
  );
}
