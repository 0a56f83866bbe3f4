import { goTo } from "../../../browser/address";
import { t } from "../../../locales";
import { allOf } from "../../../locales/format";
import { isBadRequest } from "../../../net/api";
import type { RideSetup, WinnerMap as Sheet } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useMedia } from "../../../ui/hooks/useMedia";
import { MAX_RINGS } from "../constants.gen";
import { explorerPath } from "./explorerLinks";
import { NoAnswerPanel } from "./NoAnswer";
import { type Outcome, outcomeWords } from "./outcomeWords";
import "../art/riderFigures.css";
import "./WinnerMap.css";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The map is one stop for the Tab key, and the arrows move inside it. */
function moveFocus(event: KeyboardEvent): void {
  const [rows, columns] = ARROWS[event.key] ?? [];
  const cell = (event.target as Element).closest("td");
  if (rows === undefined || columns === undefined || !cell) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.closest("tr")?.rowIndex ?? 0) + rows];
  row?.cells[cell.cellIndex + columns]?.querySelector("button")?.focus();
}

/** Alone, nearly every long ride is won, and the pattern is in how many passes that takes. */
function passesAlone({ players, rings }: RideSetup, { winner, turns }: Outcome): number {
  return players.length === 1 && winner === players[0] && turns ? turns - rings : 0;
}

function Token({ setup, outcome }: { setup: RideSetup; outcome: Outcome }) {
  const { winner, turns } = outcome;
  const passes = passesAlone(setup, outcome);
  return (
    <span
      class="map-token"
      data-player={setup.players.indexOf(winner ?? 0)}
      style={{ "--effort": passes / (setup.positions - 1) }}
      aria-hidden="true"
    >
      {winner ?? (turns === null ? "∞" : "–")}
      {passes > 0 && <i>{passes}</i>}
    </span>
  );
}

function Grid({ setup, sheet }: { setup: RideSetup; sheet: Sheet }) {
  const ringsAcross = useMedia("(min-width: 1200px)");
  const cell = (seating: number, size: number) => {
    const { players = [], outcomes = [] } = sheet.seatings[seating] ?? {};
    const [rings = 0, outcome] = [sheet.rings[size], outcomes[size]];
    const shown = { ...setup, rings, players: players as RideSetup["players"] };
    const current = rings === setup.rings && players.every((at) => setup.players.includes(at));
    const lapEnd = rings % setup.positions === 0;
    return (
      <td key={`${seating} ${size}`} data-lap-end={lapEnd}>
        {outcome && (
          <button
            type="button"
            tabIndex={current ? 0 : -1}
            aria-current={current}
            onClick={() => goTo(explorerPath(shown))}
            onKeyDown={moveFocus}
          >
            <Token setup={shown} outcome={outcome} />
            <span class="unseen">
              {t("carousel.map.cell", {
                rings,
                seats: allOf(players),
                ending: outcomeWords(shown, outcome),
                passes: passesAlone(shown, outcome),
              })}
            </span>
          </button>
        )}
      </td>
    );
  };
  const seatings = sheet.seatings.map(({ players }) =>
    players.map((position, player) => (
      <b key={position} data-player={player}>
        {position}{" "}
      </b>
    )),
  );
  const [rows, columns] = ringsAcross ? [seatings, sheet.rings] : [sheet.rings, seatings];
  const axes = [t("carousel.options.rings"), t("carousel.map.seats")];
  return (
    <div class="map-scroll">
      <table class="winner-map" data-rings-across={ringsAcross} aria-labelledby="map">
        <thead>
          <tr>
            <th scope="col">
              <small>{axes[ringsAcross ? 0 : 1]} →</small>
              <small>{axes[ringsAcross ? 1 : 0]} ↓</small>
            </th>
            {columns.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((heading, row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {columns.map((_, column) => (ringsAcross ? cell(row, column) : cell(column, row)))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  setup: RideSetup;
  onChange: (setup: RideSetup) => void;
}

/** Who wins, for every seating and a run of ring counts round the set-up's own. */
export function WinnerMap({ setup, onChange }: Props) {
  const asked = useStudy("carousel/map", setup);
  const { answer, question, refusal } = asked;
  // The form already shows what is wrong with a set-up.
  if (refusal && !isBadRequest(refusal)) return <NoAnswerPanel asked={asked} />;
  if (!answer || !question) return null;
  const fewer = (answer.rings[0] ?? 1) - 1;
  const more = (answer.rings.at(-1) ?? 0) + 1;
  const unwon = answer.seatings.flatMap(({ outcomes }) => outcomes).find(({ winner }) => !winner);
  const turnTo = (rings: number) =>
    rings >= 1 && rings <= MAX_RINGS && onChange({ ...setup, rings });
  return (
    <section class="panel stack explorer-map" aria-labelledby="map" aria-busy={!asked.fresh}>
      <h2 id="map">{t("carousel.map.title")}</h2>
      <p>{t("carousel.map.help", { rings: question.positions })}</p>
      <ul class="map-key">
        {[...question.players.keys(), -1].map((player) => (
          <li key={player}>
            <span class="map-token" data-player={player} aria-hidden="true">
              {player < 0 && "4"}
            </span>
            {player < 0
              ? t("carousel.map.taker")
              : t("carousel.map.player", {
                  alone: question.players.length < 2,
                  player: player + 1,
                })}
          </li>
        ))}
        {question.players.length === 1 && (
          <li>
            <i aria-hidden="true">2</i> {t("carousel.map.passes")}
          </li>
        )}
        {unwon && (
          <li>
            {unwon.turns === null ? "∞" : "–"} {outcomeWords(question, unwon)}
          </li>
        )}
      </ul>
      <Grid setup={question} sheet={answer} />
      <div class="button-row">
        <Button icon="minus" aria-disabled={fewer < 1} onClick={() => turnTo(fewer)}>
          {t("carousel.map.fewer")}
        </Button>
        <Button icon="plus" aria-disabled={more > MAX_RINGS} onClick={() => turnTo(more)}>
          {t("carousel.map.more")}
        </Button>
      </div>
    </section>
  );
}
