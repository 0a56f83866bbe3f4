import { text } from "../../../locales";
import { minutesAndSeconds } from "../../../locales/format";
import { Button } from "../../../ui/controls/Button";
import type { Analysis } from "./Analysis";
import { MoveLabel } from "./MoveLabel";

export function summaryOf({
  review: { value: review },
  setbacks,
  round,
  replay,
}: Analysis): string {
  const words = text().replay;
  if (!review) return words.reviewing;
  if (review === "failed") return words.reviewFailed;
  if (round.moves.length === 0) return words.noMoves;
  if (setbacks.length === 0) return words.noSlips[replay.outcome ?? "unfinished"];
  const lost = setbacks.reduce((sum, { cost }) => sum + cost, 0);
  const proved = setbacks.every((setback) => setback.proved);
  return words.slips(setbacks.length, lost, proved);
}

function verdictOf(analysis: Analysis): string {
  const words = text().replay;
  const { setback, replay, timeline, isWon, atEnd } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  if (branch) return words.branch(timeline.moves.length);
  if (setback) return words.cost(setback);
  if (point === 0 || typeof analysis.review.value === "string") return summaryOf(analysis);
  if (atEnd) return words.outcomes[isWon ? "won" : (replay.outcome ?? "unfinished")];
  return analysis.review.value ? words.good : words.reviewing;
}

/** Describes the shown move and its cost, with the buttons that act on it. */
export function Caption({ analysis, onTry }: { analysis: Analysis; onTry: () => void }) {
  const words = text().replay;
  const { setback, setbacks, timeline, replay, isWon, atEnd } = analysis;
  const [point, branch] = [analysis.point.value, analysis.branch.value];
  const time = branch ? undefined : replay.times_ms[point - 1];
  const offer = branch
    ? { words: words.toRound, act: () => analysis.seekInRound(branch.origin) }
    : setback || (!isWon && (atEnd || setbacks.length === 0))
      ? { words: setback ? words.betterWay : words.bestWay, act: () => analysis.showBetterWay() }
      : setbacks.length > 0 && { words: words.nextSlip, act: () => analysis.seekNextSetback() };
  return (
    <div class="caption" data-tone={branch ? "best" : setback ? "slip" : undefined}>
      <p class="caption-move">
        {point ? <MoveLabel point={point} timeline={timeline} names={replay.names} /> : words.deal}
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
          {offer ? offer.words : words.bestWay}
        </Button>
        <Button disabled={isWon} onClick={onTry}>
          {words.tryFromHere}
        </Button>
      </div>
    </div>
  );
}
