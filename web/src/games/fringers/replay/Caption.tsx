import { t } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import { Button } from "../../../ui/controls/Button";
import type { Analysis } from "./Analysis";
import { MoveLabel } from "./MoveLabel";
import { describeMistake } from "./mistakeWords";

export function summaryOf({
  review: { value: review },
  mistakes,
  round,
  replay,
}: Analysis): string {
  if (!review) return t("fringers.replay.reviewing");
  if (review === "failed") return t("fringers.replay.reviewFailed");
  if (round.moves.length === 0) return t("fringers.replay.noMoves");
  if (mistakes.length === 0) return t(`fringers.replay.noSlips.${replay.outcome ?? "unfinished"}`);
  const lost = mistakes.reduce((sum, { cost }) => sum + cost, 0);
  const proved = mistakes.every((mistake) => mistake.proved);
  return t("fringers.replay.slips", { slips: mistakes.length, moves: lost, proved });
}

function verdictOf(analysis: Analysis): string {
  const { mistake, replay, timeline, isWon, atEnd } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  if (branch) return t("fringers.replay.branch", { moves: timeline.moves.length });
  if (mistake) return describeMistake(mistake);
  if (point === 0 || typeof analysis.review.value === "string") return summaryOf(analysis);
  if (atEnd)
    return t(`fringers.replay.outcomes.${isWon ? "won" : (replay.outcome ?? "unfinished")}`);
  return analysis.review.value ? t("fringers.replay.good") : t("fringers.replay.reviewing");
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
