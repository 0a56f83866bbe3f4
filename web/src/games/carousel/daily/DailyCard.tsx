import { useEffect, useState } from "preact/hooks";
import { Archive } from "../../../daily/Archive";
import { shifted } from "../../../daily/days";
import { Streak } from "../../../daily/Streak";
import { useToday } from "../../../daily/useToday";
import { Week } from "../../../daily/Week";
import { t } from "../../../locales";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { CURRICULUM_PATH } from "../curriculum/entries";
import { reviewPath } from "../review/reviewLinks";
import { submitLeftRides } from "./DailyAttempt";
import { dayPath } from "./dailyLinks";
import { ShareResult } from "./ShareResult";
import { dailyRideAttempts, dailyRides } from "./savedRides";
import "./DailyCard.css";

const starsOn = (day: string) => dailyRides.scoreOn(day)?.stars ?? 0;

/** Today's ride, the week, the streak and the way to past days. */
export function DailyCard() {
  const today = useToday();
  const [archiveOpen, setArchiveOpen] = useState(false);
  const { answer, fresh } = useStudy("carousel/daily", { date: today });
  useEffect(() => void submitLeftRides(), []);
  const setup = fresh ? answer?.puzzle.setup : undefined;
  const score = dailyRides.scoreOn(today);
  const yesterday = shifted(today, -1);
  return (
    <section class="panel daily-ride" aria-labelledby="daily-ride">
      <div>
        <h2 id="daily-ride">{t("carousel.daily.title")}</h2>
        <p>{score ? t("carousel.daily.tomorrow") : t("carousel.daily.pitch")}</p>
        <Streak today={today} />
      </div>
      <Week today={today} starsOn={starsOn} prize={() => <MetalRingIcon kind="gold" />} />
      <div class="button-row">
        {!score && (
          <Link to={dayPath(today)} class="button button-gold">
            {dailyRideAttempts.get(today) ? t("carousel.daily.resume") : t("carousel.daily.play")}
          </Link>
        )}
        {score && setup && (
          <>
            <ShareResult day={today} today={today} setup={setup} />
            <Link
              to={reviewPath(setup, score.choices, {
                you: setup.players[0],
                back: CURRICULUM_PATH,
              })}
              class="button"
            >
              {t("carousel.daily.review")}
            </Link>
          </>
        )}
        <Button aria-haspopup="dialog" onClick={() => setArchiveOpen(true)}>
          {t("daily.archive.title")}
        </Button>
        {dailyRideAttempts.get(yesterday)?.inTime && !starsOn(yesterday) && (
          <Link to={dayPath(yesterday)} class="button">
            {t("carousel.daily.finishYesterday")}
          </Link>
        )}
      </div>
      {archiveOpen && (
        <Archive
          today={today}
          starsOn={starsOn}
          pathOf={dayPath}
          onClose={() => setArchiveOpen(false)}
        />
      )}
    </section>
  );
}
