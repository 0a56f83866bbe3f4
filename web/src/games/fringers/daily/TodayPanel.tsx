import { goTo, query, redirect } from "../../../browser/address";
import { Archive } from "../../../daily/Archive";
import { spellDay } from "../../../daily/calendar";
import { shifted } from "../../../daily/days";
import { Streak } from "../../../daily/Streak";
import { Week } from "../../../daily/Week";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { RingIcon } from "../art/RingIcon";
import { dailyAttempts, isUnfinished } from "../puzzle/puzzleAttempts";
import { dealQuery, PUZZLE_PATH } from "../puzzle/puzzleLinks";
import { starsFor } from "../puzzle/stars";
import { addressOfArchive, addressOfDay, dayOfQuery } from "./dailyLinks";
import { dailyResults } from "./dailyResults";
import { ShareResult } from "./ShareResult";
import { type Day, useDailyPuzzle } from "./useDailyPuzzle";

const RING_OF_THE_DAY = "TYRPTY*";

const starsOn = (day: string) => starsFor(dailyResults.scoreOn(day));
const prize = (weekday: number) => <RingIcon ring={RING_OF_THE_DAY.charAt(weekday)} />;

/** Today's puzzle, the week, the streak and the archive. It works before the puzzle has come. */
export function TodayPanel({ today }: { today: string }) {
  const { answer } = useStudy("fringers/daily", { date: today });
  const id = answer && dealQuery(answer.deal);
  const isUnderWay = !!id && isUnfinished(dailyAttempts.get(id));
  const isSolved = starsOn(today) > 0;
  const yesterday = shifted(today, -1);
  const othersBegun = dailyAttempts.all.some((one) => one.id !== id && isUnfinished(one.attempt));
  const archiveDay = dayOfQuery(query.value, "archive", today);
  return (
    <section class="panel stack daily">
      <header>
        <h2>{t("fringers.daily.title")}</h2>
        <p>{spellDay(today, { weekday: "long", day: "numeric", month: "long" })}</p>
        <p class="small-print">{answer && <Facts {...answer} day={today} />}</p>
      </header>
      <Week today={today} starsOn={starsOn} prize={prize} />
      <Streak today={today} />
      <div class="button-row">
        <Button kind={isSolved ? "plain" : "teal"} onClick={() => goTo(addressOfDay(today))}>
          {isUnderWay
            ? t("table.resume")
            : isSolved
              ? t("fringers.daily.reopen")
              : t("fringers.daily.play")}
        </Button>
        <Button onClick={() => goTo(addressOfArchive(today))}>{t("daily.archive.title")}</Button>
      </div>
      <ShareResult today={today} />
      {answer && othersBegun && <Yesterday day={yesterday} />}
      {archiveDay && (
        <Archive
          today={today}
          around={archiveDay}
          starsOn={starsOn}
          pathOf={addressOfDay}
          onClose={() => redirect(PUZZLE_PATH)}
        />
      )}
    </section>
  );
}

/** Opening the puzzle also submits a win that was made offline. */
function Facts(loaded: Day) {
  const { puzzle } = useDailyPuzzle(loaded);
  const colour = puzzle.position.value?.hands[0]?.card_colour;
  const facts = colour && [
    t(`fringers.options.levels.${loaded.deal.level}`),
    t(`fringers.options.colours.${colour}`),
    `${t("fringers.puzzle.par")} ${puzzle.par}`,
  ];
  return <>{facts?.join(" · ")}</>;
}

function Yesterday({ day }: { day: string }) {
  const { answer } = useStudy("fringers/daily", { date: day });
  return answer ? <FinishButton {...answer} day={day} /> : null;
}

function FinishButton(loaded: Day) {
  const { puzzle, inTime } = useDailyPuzzle(loaded);
  if (!inTime || !isUnfinished(puzzle.attempt)) return null;
  return (
    <Button onClick={() => goTo(addressOfDay(loaded.day))}>
      {t("fringers.daily.finishYesterday")}
    </Button>
  );
}
