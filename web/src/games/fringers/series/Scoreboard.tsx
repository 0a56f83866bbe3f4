import { t } from "../../../locales";
import type { SeriesView } from "../../../net/protocol.gen";
import { Ladder } from "./Ladder";
import { PointTrack } from "./PointTrack";
import { Slots } from "./Slots";
import { stepWords } from "./stepWords";
import "./Scoreboard.css";

const BOARDS = { "three-in-a-row": Slots, "ten-points": PointTrack, ladder: Ladder };

function whatFollows({ kind, rounds, outcome, next_level, next_colour }: SeriesView): string {
  if (outcome)
    return outcome === "won" ? t(`fringers.series.won.${kind}`) : t("fringers.series.lost");
  const step = stepWords(next_level, next_colour);
  return rounds.at(-1)?.won === false
    ? t("fringers.series.onceMore", { step })
    : t("fringers.series.next", { step });
}

/** How a series stands. It is as wide as its container, and its words follow the font size. */
export function Scoreboard({ series }: { series: SeriesView }) {
  const Board = BOARDS[series.kind];
  return (
    <section
      class="scoreboard"
      data-outcome={series.outcome}
      aria-label={t("fringers.series.scoreboard")}
    >
      <p class="scoreboard-head">
        <span>{t(`fringers.series.kinds.${series.kind}`)}</span>{" "}
        <b>{t("fringers.series.score", { score: series.score, goal: series.goal })}</b>
      </p>
      <Board series={series} />
      <p class="scoreboard-next">{whatFollows(series)}</p>
    </section>
  );
}
