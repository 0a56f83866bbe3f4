import { goTo, urlOf } from "../../../browser/address";
import { text } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { ShareText } from "../../../ui/controls/ShareText";
import { MAX_STARS } from "../../../ui/display/Stars";
import { PageHeader } from "../../../ui/page/PageHeader";
import { dailyAttempts, isUnfinished } from "../puzzle/puzzleAttempts";
import { dealQuery } from "../puzzle/puzzleLinks";
import { type Score, starsFor } from "../puzzle/stars";
import { RuleTips } from "../tips/RuleTips";
import { boardPath, DAILY_PATH, type Day, useDailyPuzzle } from "./dailyPuzzle";
import { scoreOn, shifted, streakOn } from "./dailyResults";
import { spellDay, Week } from "./Week";

function shareText(day: string, score: Score): string {
  const { daily, tally, par } = text().puzzle;
  return [
    daily.shareTitle(day),
    `${"★".repeat(starsFor(score)).padEnd(MAX_STARS, "☆")} ${tally(score.moves, score.hints)}`,
    `${par} ${score.par} · ${daily.streak(streakOn(day))}`,
    urlOf(DAILY_PATH).href,
  ].join("\n");
}

/** Today's puzzle, the week and the streak. */
export function DailyOverview(loaded: Day) {
  const { daily: words, par: parWord, again } = text().puzzle;
  const { levels, colours } = text().fringers.options;
  const { day, deal } = loaded;
  const id = dealQuery(deal);
  const puzzle = useDailyPuzzle(loaded);
  const score = scoreOn(day);
  const colour = puzzle.position.value?.hands[0]?.card_colour;
  const facts = [levels[deal.level], colour && colours[colour], `${parWord} ${puzzle.par}`];
  const yesterday = shifted(day, -1);
  const othersBegun = dailyAttempts.all.some(
    (other) => other.id !== id && isUnfinished(other.attempt),
  );

  function start() {
    if (puzzle.attempt.solved) puzzle.restart();
    goTo(boardPath(day));
  }

  return (
    <div class="page">
      <PageHeader title={words.title} back="" />
      <main class="panel stack narrow daily">
        <div>
          <h2>{spellDay(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
          <p>{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <Week today={day} />
        <p class="streak">{words.streak(streakOn(day))}</p>
        {score ? (
          <ShareText label={words.result} words={shareText(day, score)} />
        ) : (
          <p>{words.pitch}</p>
        )}
        <Button kind={score ? "plain" : "primary"} onClick={start}>
          {isUnfinished(puzzle.attempt) ? text().table.resume : score ? again : words.play}
        </Button>
        {othersBegun && !scoreOn(yesterday) && <Yesterday day={yesterday} />}
        {colour && !score && <RuleTips level={deal.level} colour={colour} bling={false} />}
        <p class="small-print">{words.tomorrow}</p>
      </main>
    </div>
  );
}

function Yesterday({ day }: { day: string }) {
  const { answer } = useStudy("fringers/daily", { date: day });
  return answer ? <FinishButton {...answer} day={day} /> : null;
}

/** Opening the puzzle also submits a win that was made offline. */
function FinishButton(loaded: Day) {
  const { attempt } = useDailyPuzzle(loaded);
  if (!isUnfinished(attempt)) return null;
  return (
    <Button onClick={() => goTo(boardPath(loaded.day))}>
      {text().puzzle.daily.finishYesterday}
    </Button>
  );
}
