import { goTo } from "../../../browser/address";
import { spellDay } from "../../../daily/calendar";
import { Streak } from "../../../daily/Streak";
import { useToday } from "../../../daily/useToday";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { CURRICULUM_PATH } from "../curriculum/entries";
import { PuzzleRide } from "../curriculum/PuzzleRide";
import { NoRide } from "../explorer/ExplorerLayout";
import { DailyAttempt } from "./DailyAttempt";
import { dayPath } from "./dailyLinks";
import { ShareResult } from "./ShareResult";
import { dailyRides } from "./savedRides";

/** One day's ride, on the screen of the path's puzzles. */
export function DailyRide({ day }: { day: string }) {
  const today = useToday();
  const confirm = useConfirm();
  const asked = useStudy("carousel/daily", { date: day });
  const label =
    day === today
      ? t("carousel.daily.title")
      : t("carousel.daily.ofDay", { date: spellDay(day, { day: "numeric", month: "long" }) });
  if (!asked.answer) return <NoRide title={label} back={CURRICULUM_PATH} asked={asked} />;
  const { task, puzzle } = asked.answer;
  const attempt = new DailyAttempt(day);

  async function hint() {
    const question = {
      title: t("carousel.daily.hint.title"),
      loss: t("carousel.daily.hint.loss"),
      yes: t("carousel.daily.hint.yes"),
    };
    if (!attempt.hinted && (dailyRides.scoreOn(day) || (await confirm(question)))) attempt.hint();
  }

  return (
    <PuzzleRide
      entry={{ ...puzzle, number: 1, stage: { task, wizard: null } }}
      name={t("carousel.explorer.you")}
      attempt={attempt}
      exits={{
        leaveWords: t("carousel.curriculum.toPath"),
        leave: () => goTo(CURRICULUM_PATH),
        path: dayPath(day),
      }}
      hidden={{
        label,
        hinted: attempt.hinted,
        hintButton: (
          <Button
            icon="bulb"
            label={t("carousel.daily.hint.ask")}
            aria-disabled={attempt.hinted}
            onClick={hint}
          />
        ),
        reward: (
          <div class="daily-ride-reward">
            <Streak today={today} />
            <ShareResult day={day} today={today} setup={puzzle.setup} />
          </div>
        ),
      }}
    />
  );
}
