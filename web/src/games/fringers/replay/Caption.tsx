import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import { Button } from "../../../ui/controls/Button";
import type { Analysis } from "./Analysis";
import { MoveLabel } from "./MoveLabel";
import { describeMistake, summarizeMistakes } from "./mistakeWords";

export function summaryOf(analysis: Analysis): string {
  const { mistakes, round, replay } = analysis;
  const [review, state] = [analysis.review.value, analysis.reviewState.value];
  if (state === "failed") return t("fringers.replay.reviewFailed");
  if (state === "waiting" || !review) {
    return `${summarizeMistakes(mistakes)} ${t("fringers.replay.reviewing")}`.trim();
  }
  if (round.moves.length === 0) return t("fringers.replay.noMoves");
  if (mistakes.length > 0) return summarizeMistakes(mistakes);
  if (replay.outcome === "won" && round.moves.length > review.par) {
    return t("fringers.replay.noneToBlame");
  }
  return t(`fringers.replay.noSlips.${replay.outcome ?? "unfinished"}`);
}

function verdictOf(analysis: Analysis): string {
  const { mistake, replay, timeline, isWon, atEnd } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  if (branch) return t("fringers.replay.branch", { moves: timeline.moves.length });
  if (mistake) return describeMistake(mistake);
  const state = analysis.reviewState.value;
  if (point === 0 || state === "failed") return summaryOf(analysis);
  if (atEnd)
    return t(`fringers.replay.outcomes.${isWon ? "won" : (replay.outcome ?? "unfinished")}`);
  return state === "done" ? t("fringers.replay.good") : t("fringers.replay.reviewing");
}

/** Describes the shown move and its cost, with the buttons that act on it. */
export function Caption({ analysis, onTry }: { analysis: Analysis; onTry: () => void }) {
  const { mistake, mistakes, timeline, replay, isWon, atEnd } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  const time = branch ? undefined : replay.times_ms[point - 1];
  const offer = branch
    ? { words: t("fringers.replay.toRound"), act: () => analysis.seekInRound(branch.origin) }
    : mistake || (!isWon && (atEnd || mistakes.length === 0))
      ? {
          words: mistake ? t("fringers.replay.betterWay") : t("fringers.replay.bestWay"),
          act: () => analysis.showBetterWay(),
        }
      : mistakes.length > 0 && {
          words: t("fringers.replay.nextSlip"),
          act: () => analysis.seekNextMistake(),
        };
  return (
    <div class="caption" data-tone={branch ? "best" : mistake ? "slip" : undefined}>
      <p class="caption-move">
        {point ? (
          <MoveLabel point={point} timeline={timeline} names={replay.names} />
        ) : (
          t("fringers.replay.deal")
        )}
        {time !== undefined && <small>{minutesAndSeconds(time)}</small>}
      </p>
      <p class="caption-verdict">{verdictOf(analysis)}</p>
      <div class="caption-offers">
        <Button
          icon={branch ? "undo" : "bulb"}
          busy={analysis.searching.value}
          disabled={!offer}
          onClick={offer ? offer.act : undefined}
        >
          {offer ? offer.words : t("fringers.replay.bestWay")}
        </Button>
        <Button disabled={isWon} onClick={onTry}>
          {t("fringers.replay.tryFromHere")}
        </Button>
      </div>
    </div>
  );
}
