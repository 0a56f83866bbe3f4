import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { FringersView } from "../../../net/protocol.gen";
import { BigScreenNotice } from "../../../table/bigScreen/BigScreenNotice";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { parPraise } from "../ending/endingWords";
import { Highlights } from "../ending/Highlights";
import { Scoreboard } from "../series/Scoreboard";
import "../ending/RoundResult.css";

/** Only the headlines: the details and the buttons are on the phones. */
export function BigResult({ table, view }: { table: Table; view: FringersView }) {
  const { series, hands } = view;
  const won = view.phase === "won";
  const right = hands.filter((hand) => hand.complete).length;
  return (
    <BigScreenNotice title={won ? t("fringers.result.won") : t("fringers.result.lost")}>
      {won && !series && (
        <div class="result-picture">
          {table.room.lineup.map((member) => (
            <Portrait key={member.id} table={table} member={member} />
          ))}
        </div>
      )}
      <p class="big-score">
        {won
          ? t("fringers.bigScreen.wonIn", {
              moves: view.moves,
              time: minutesAndSeconds(view.elapsed_ms),
            })
          : t("fringers.bigScreen.handsRight", { right, hands: hands.length })}
      </p>
      <Highlights table={table} view={view} />
      <p class="par">{parPraise(view)}</p>
      {series && <Scoreboard series={series} />}
    </BigScreenNotice>
  );
}
