import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "../ui/controls/Button";
import { Link } from "../ui/controls/Link";
import { Stars } from "../ui/display/Stars";
import { Sheet } from "../ui/overlays/Sheet";
import {
  daysOf,
  monthAfter,
  monthBefore,
  monthOf,
  sinceMonday,
  spellDay,
  weekOf,
} from "./calendar";
import { countsForStreak } from "./DailyResults";
import "./Archive.css";

/** The first day whose puzzle was released. */
export const FIRST_DAY = "2024-12-01";

interface ArchiveProps {
  today: string;
  /** The stars in this game, or 0. */
  starsOn: (day: string) => number;
  /** Where a day's puzzle is played. */
  pathOf: (day: string) => string;
  /** A day of the month that is shown first. By default, today. */
  around?: string;
  onClose: () => void;
}

/** A calendar in a sheet, in which every day up to today leads to its puzzle. */
export function Archive({ around, onClose, ...days }: ArchiveProps) {
  const [month, setMonth] = useState(monthOf(around ?? days.today));
  return (
    <Sheet title={t("daily.archive.title")} onClose={onClose}>
      <div class="archive-month">
        <Button
          icon="back"
          label={t("daily.archive.earlier")}
          disabled={month <= FIRST_DAY}
          onClick={() => setMonth(monthBefore(month))}
        />
        <h3 aria-live="polite">{spellDay(month, { month: "long", year: "numeric" })}</h3>
        <Button
          icon="forward"
          label={t("daily.archive.later")}
          disabled={monthAfter(month) > days.today}
          onClick={() => setMonth(monthAfter(month))}
        />
      </div>
      <ol class="archive-days" style={{ "--first-column": sinceMonday(month) + 1 }}>
        {weekOf(month).map((day) => (
          <li key={`name ${day}`} aria-hidden="true">
            {spellDay(day, { weekday: "short" })}
          </li>
        ))}
        {daysOf(month).map((day) => (
          <Day key={day} day={day} {...days} />
        ))}
      </ol>
      <p class="small-print">{t("daily.archive.note")}</p>
    </Sheet>
  );
}

type DayProps = Pick<ArchiveProps, "today" | "starsOn" | "pathOf"> & { day: string };

function Day({ day, today, starsOn, pathOf }: DayProps) {
  const number = <span aria-hidden="true">{new Date(day).getUTCDate()}</span>;
  if (day > today) return <li aria-hidden="true">{number}</li>;
  const [stars, counts] = [starsOn(day), countsForStreak(day)];
  return (
    <li aria-current={day === today ? "date" : undefined}>
      <Link to={pathOf(day)} class={counts ? "in-streak" : undefined}>
        {number}
        <span class="unseen">
          {spellDay(day, { weekday: "long", day: "numeric", month: "long" })}
        </span>
        {stars > 0 && <Stars won={stars} />}
        {counts && <span class="unseen">{t("daily.inStreak")}</span>}
      </Link>
    </li>
  );
}
