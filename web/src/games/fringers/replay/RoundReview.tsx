import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import { Button } from "../../../ui/controls/Button";
import { RoundStats } from "../round/RoundStats";
import type { Analysis } from "./Analysis";
import { summaryOf } from "./Caption";
import { MoveLabel } from "./MoveLabel";
import { describeMistake } from "./mistakeWords";
import { mistakeOf } from "./timeline";

/** The round in figures, and its moves with the mistakes marked. */
export function RoundReview({ analysis, onSeek }: { analysis: Analysis; onSeek?: () => void }) {
  const { round, replay } = analysis;
  const state = analysis.reviewState.value;
  const found = state === "done" ? analysis.review.value : null;
  const figures = [
    [t("fringers.result.passes"), round.moves.length],
    [
      found?.proved === false ? t("fringers.puzzle.bestKnown") : t("fringers.puzzle.par"),
      found?.par ?? (state === "failed" ? "?" : "…"),
    ],
    ...(replay.length_ms ? [[t("fringers.result.time"), minutesAndSeconds(replay.length_ms)]] : []),
  ];
  return (
    <>
      <RoundStats figures={figures} />
      <p role="status">{summaryOf(analysis)}</p>
      {state === "failed" && (
        <Button onClick={() => analysis.askForReview()}>{t("common.tryAgain")}</Button>
      )}
      <Moves analysis={analysis} onSeek={onSeek} />
    </>
  );
}

function Moves(props: { analysis: Analysis; onSeek?: () => void }) {
  const { analysis } = props;
  const { timeline, replay } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [point, branch]);
  return (
    <ol ref={list} class="move-list" aria-label={t("fringers.replay.moves")}>
      {timeline.moves.map((_, index) => {
        const move = index + 1;
        const better = branch && move > branch.fork;
        const mistake = better ? undefined : mistakeOf(move, analysis.mistakes);
        return (
          <li key={move} data-tone={better ? "best" : mistake ? "slip" : undefined}>
            <button
              type="button"
              aria-current={move === point ? "step" : undefined}
              onClick={() => {
                if (better) analysis.seek(move);
                else analysis.seekInRound(move);
                props.onSeek?.();
              }}
            >
              <MoveLabel point={move} timeline={timeline} names={replay.names} />
              {mistake && <span class="unseen">{describeMistake(mistake)}</span>}
              {mistake?.last === move && (
                <span class="move-cost" aria-hidden="true">
                  {mistake.least_cost ? `+${mistake.least_cost}` : "?"}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
