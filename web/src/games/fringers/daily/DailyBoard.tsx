import { useEffect } from "preact/hooks";
import { goTo, redirect } from "../../../browser/address";
import { spellDay } from "../../../daily/calendar";
import { Streak } from "../../../daily/Streak";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { PuzzleScreen } from "../puzzle/PuzzleScreen";
import { isUnfinished } from "../puzzle/puzzleAttempts";
import { DAILY_PATH, type Day, useDailyPuzzle } from "./dailyPuzzle";

const toDailyPage = () => goTo(DAILY_PATH);

export function DailyBoard({ today, ...loaded }: Day & { today: string }) {
  const puzzle = useDailyPuzzle(loaded);
  const isToday = loaded.day === today;
  // Another day's puzzle stays open only while it is unfinished.
  useEffect(() => {
    if (!isToday && !isUnfinished(puzzle.attempt)) redirect(DAILY_PATH);
  }, [today]);
  const title = isToday
    ? t("fringers.daily.title")
    : t("fringers.daily.ofDay", { weekday: spellDay(loaded.day, { weekday: "long" }) });
  return (
    <PuzzleScreen
      puzzle={puzzle}
      title={title}
      onBack={toDailyPage}
      backWords={t("fringers.daily.toToday")}
    >
      <Streak today={today} />
      <Button kind="primary" onClick={toDailyPage}>
        {isToday ? t("fringers.daily.share") : t("fringers.daily.toToday")}
      </Button>
    </PuzzleScreen>
  );
}
