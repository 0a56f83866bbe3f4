import { text } from "../../../locales";
import type { SeriesView } from "../../../net/protocol.gen";
import { Ladder } from "./Ladder";
import { PointTrack } from "./PointTrack";
import { Slots } from "./Slots";
import "./Scoreboard.css";

const BOARDS = { "three-in-a-row": Slots, "ten-points": PointTrack, ladder: Ladder };

function whatFollows({ kind, rounds, outcome, next_level, next_colour }: SeriesView): string {
  const { series: words, fringers } = text();
  if (outcome) return outcome === "won" ? words.won[kind] : words.lost;
  const level = fringers.options.levels[next_level];
  const step = words.step(level, next_colour ? words.cards[next_colour] : words.anyCard);
  return rounds.at(-1)?.won === false ? words.onceMore(step) : words.next(step);
}

/** How a series stands. It is as wide as its container, and its words follow the font size. */
export function Scoreboard({ series }: { series: SeriesView }) {
  const words = text().series;
  const Board = BOARDS[series.kind];
  return (
    <section class="scoreboard" data-outcome={series.outcome} aria-label={words.scoreboard}>
      <p class="scoreboard-head">
        <span>{words.kinds[series.kind]}</span> <b>{words.score(series.score, series.goal)}</b>
      </p>
      <Board series={series} />
      <p class="scoreboard-next">{whatFollows(series)}</p>
    </section>
  );
}
