import { useState } from "preact/hooks";
import { goTo, redirect } from "../../../browser/address";
import { spellDay } from "../../../daily/calendar";
import { Streak } from "../../../daily/Streak";
import { t } from "../../../locales";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useChange } from "../../../ui/hooks/useChange";
import { LoadingPage } from "../../../ui/page/LoadingPage";
import { Introduction } from "../puzzle/Introduction";
import { NextPuzzle } from "../puzzle/NextPuzzle";
import type { Puzzle } from "../puzzle/Puzzle";
import { isUnfinished } from "../puzzle/puzzleAttempts";
import { PUZZLE_PATH } from "../puzzle/puzzleLinks";
import { ReviewablePuzzle } from "../puzzle/ReviewablePuzzle";
import { explained, rulesOf } from "../tips/explainedRules";
import { RuleTips } from "../tips/RuleTips";
import { addressOfArchive } from "./dailyLinks";
import { addressAfter } from "./nextPuzzle";
import { ShareResult } from "./ShareResult";
import { type Day, useDailyPuzzle } from "./useDailyPuzzle";

export function DailyBoard({ day, today }: { day: string; today: string }) {
  const { answer, refusal, fresh, askAgain } = useStudy("fringers/daily", { date: day });
  if (answer) return <LoadedBoard {...answer} day={day} today={today} />;
  const problem = refusal && fresh ? { words: whyNoAnswer(refusal) } : null;
  return (
    <LoadingPage title={t("fringers.daily.title")} problem={problem}>
      <Button onClick={askAgain}>{t("common.tryAgain")}</Button>
      <Button onClick={() => goTo(PUZZLE_PATH)}>{t("fringers.puzzle.choose")}</Button>
    </LoadingPage>
  );
}

function LoadedBoard({ today, ...loaded }: Day & { today: string }) {
  const { day } = loaded;
  const { puzzle, inTime } = useDailyPuzzle(loaded);
  // A board that is left open overnight makes way for the new day, unless it is under way.
  useChange(today, (before) => {
    if (day === before && !isUnfinished(puzzle.attempt)) redirect(PUZZLE_PATH);
  });
  const isToday = day === today;
  const next = addressAfter(day, today);
  return (
    <ReviewablePuzzle
      puzzle={puzzle}
      title={
        isToday
          ? t("fringers.daily.title")
          : t("fringers.daily.ofDay", { weekday: spellDay(day, { weekday: "long" }) })
      }
      subtitle={isToday ? undefined : spellDay(day, { dateStyle: "medium" })}
      back={inTime ? PUZZLE_PATH : addressOfArchive(day)}
      extra={<NewRules puzzle={puzzle} />}
    >
      {inTime && <Streak today={today} />}
      {next && <NextPuzzle to={next} />}
      {isToday && <ShareResult today={today} />}
    </ReviewablePuzzle>
  );
}

/** Before the first move, explains the day's rules that are new to this browser. */
function NewRules({ puzzle: { deal, position, made } }: { puzzle: Puzzle }) {
  const colour = position.value?.hands[0]?.card_colour ?? undefined;
  const setting = { level: deal.level, colour, bling: false };
  const [open, setOpen] = useState(
    () => made === 0 && rulesOf(setting).some((rule) => !explained.peek()[rule]),
  );
  if (!open) return null;
  return (
    <Introduction title={t("fringers.daily.title")} onClose={() => setOpen(false)}>
      <RuleTips {...setting} />
    </Introduction>
  );
}
