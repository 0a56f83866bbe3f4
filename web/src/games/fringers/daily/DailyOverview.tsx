import { goTo, urlOf } from "../../../browser/address";
import { spellDay } from "../../../daily/calendar";
import { shifted } from "../../../daily/days";
import { Streak, streakWords } from "../../../daily/Streak";
import { Week } from "../../../daily/Week";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { ShareText } from "../../../ui/controls/ShareText";
import { MAX_STARS } from "../../../ui/display/Stars";
import { PageHeader } from "../../../ui/page/PageHeader";
import { RingIcon } from "../art/RingIcon";
import { dailyAttempts, isUnfinished } from "../puzzle/puzzleAttempts";
import { dealQuery } from "../puzzle/puzzleLinks";
import { type Score, starsFor } from "../puzzle/stars";
import { RuleTips } from "../tips/RuleTips";
import { boardPath, DAILY_PATH, type Day, useDailyPuzzle } from "./dailyPuzzle";
import { dailyResults, starsOn } from "./dailyResults";

const RING_OF_THE_DAY = "TYRPTY*";

function shareText(day: string, score: Score): string {
  const stars = "★".repeat(starsFor(score)).padEnd(MAX_STARS, "☆");
  const streak = streakWords(day);
  return [
    t("fringers.daily.shareTitle", { day }),
    `${stars} ${t("fringers.puzzle.tally", { moves: score.moves, hints: score.hints })}`,
    `${t("fringers.puzzle.par")} ${score.par} · ${streak}`,
    urlOf(DAILY_PATH).href,
  ].join("\n");
}

/** Today's puzzle, the week and the streak. */
export function DailyOverview(loaded: Day) {
  const { day, deal } = loaded;
  const id = dealQuery(deal);
  const puzzle = useDailyPuzzle(loaded);
  const score = dailyResults.scoreOn(day);
  const colour = puzzle.position.value?.hands[0]?.card_colour;
  const facts = [
    t(`fringers.options.levels.${deal.level}`),
    colour && t(`fringers.options.colours.${colour}`),
    `${t("fringers.puzzle.par")} ${puzzle.par}`,
  ];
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
      <PageHeader title={t("fringers.daily.title")} back="" />
      <main class="panel stack narrow daily">
        <div>
          <h2>{spellDay(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
          <p>{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <Week
          today={day}
          starsOn={starsOn}
          prize={(weekday) => <RingIcon ring={RING_OF_THE_DAY.charAt(weekday)} />}
        />
        <Streak today={day} />
        {score ? (
          <ShareText label={t("fringers.daily.result")} words={shareText(day, score)} />
        ) : (
          <p>{t("fringers.daily.pitch")}</p>
        )}
        <Button kind={score ? "plain" : "primary"} onClick={start}>
          {isUnfinished(puzzle.attempt)
            ? t("table.resume")
            : score
              ? t("common.tryAgain")
              : t("fringers.daily.play")}
        </Button>
        {othersBegun && !dailyResults.scoreOn(yesterday) && <Yesterday day={yesterday} />}
        {colour && !score && <RuleTips level={deal.level} colour={colour} bling={false} />}
        <p class="small-print">{t("fringers.daily.tomorrow")}</p>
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
      {t("fringers.daily.finishYesterday")}
    </Button>
  );
}
