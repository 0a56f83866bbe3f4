import { text } from "../locales";
import { minutesAndSeconds } from "../locales/format";
import type { FringersView } from "../net/protocol.gen";
import { AfterGameActions, HomeLink } from "../table/actions";
import { Portrait } from "../table/Portrait";
import type { Table } from "../table/Table";
import { Sheet } from "../ui/Sheet";
import { Hourglass } from "./art/Hourglass";
import "./Result.css";

function againstPar({ par, moves, phase }: FringersView): string {
  const words = text().fringers.result;
  if (!par) return words.findingPar;
  const best = par.proved ? words.par(par.moves) : words.bestKnown(par.moves);
  if (phase !== "won") return best;
  if (par.beaten) return `${best} ${words.beaten}`;
  return `${best} ${moves === par.moves ? words.onPar : words.overPar(moves - par.moves)}`;
}

export function Result({ table, view }: { table: Table; view: FringersView }) {
  const words = text().fringers.result;
  const won = view.phase === "won";
  const spare_rings = view.hourglass?.spare_rings ?? 0;
  const handsRight = view.hands.filter((hand) => hand.complete).length;
  const figures = [
    [words.passes, view.moves],
    [words.time, minutesAndSeconds(view.elapsed_ms)],
    won ? [words.spare, spare_rings] : [words.handsRight, `${handsRight}/${view.hands.length}`],
  ];
  return (
    <Sheet title={won ? words.won : words.lost}>
      <div class="result-picture">
        {won ? (
          table.room.lineup.map((member) => (
            <Portrait key={member.id} table={table} member={member} />
          ))
        ) : (
          <Hourglass fraction={0} running={false} />
        )}
      </div>
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="par" role="status">
        {againstPar(view)}
      </p>
      {!won && spare_rings > 0 && <p>{words.forgot}</p>}
      <AfterGameActions table={table} />
      <HomeLink />
    </Sheet>
  );
}
