import { text } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import type { FringersView } from "../../../net/protocol.gen";
import { BigScreenNotice } from "../../../table/bigScreen/BigScreenNotice";
import { Portrait } from "../../../table/members/Portrait";
import type { Table } from "../../../table/Table";
import { Scoreboard } from "../series/Scoreboard";

/** Only the headlines: the details and the buttons are on the phones. */
export function BigResult({ table, view }: { table: Table; view: FringersView }) {
  const { fringers, screen } = text();
  const words = fringers.result;
  const { par, series, hands } = view;
  const won = view.phase === "won";
  const right = hands.filter((hand) => hand.complete).length;
  return (
    <BigScreenNotice title={won ? words.won : words.lost}>
      {won && !series && (
        <div class="result-picture">
          {table.room.lineup.map((member) => (
            <Portrait key={member.id} table={table} member={member} />
          ))}
        </div>
      )}
      <p class="big-score">
        {won
          ? screen.wonIn(view.moves, minutesAndSeconds(view.elapsed_ms))
          : screen.handsRight(right, hands.length)}
      </p>
      {won && par && <p class="par">{(par.proved ? words.par : words.bestKnown)(par.moves)}</p>}
      {series && <Scoreboard series={series} />}
    </BigScreenNotice>
  );
}
