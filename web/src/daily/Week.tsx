import type { VNode } from "preact";
import { t } from "../locales";
import { Stars } from "../ui/display/Stars";
import { spellDay, weekOf } from "./calendar";
import { countsForStreak } from "./DailyResults";
import "./Week.css";

interface WeekProps {
  today: string;
  /** The stars in this game, or 0. */
  starsOn: (day: string) => number;
  /** The SVG on a solved day's peg. Monday is 0. */
  prize: (weekday: number) => VNode;
}

/** Seven pegs, taller as the puzzles get harder. The days of a streak are joined by one colour. */
export function Week({ today, starsOn, prize }: WeekProps) {
  return (
    <ol class="week" aria-label={t("daily.week")}>
      {weekOf(today).map((day, weekday) => {
        const [stars, counts] = [starsOn(day), countsForStreak(day)];
        return (
          <li
            key={day}
            class={counts ? "in-streak" : undefined}
            aria-current={day === today ? "date" : undefined}
          >
            <span class="week-peg" style={{ "--grade": weekday }}>
              {stars > 0 && prize(weekday)}
            </span>
            <b>{spellDay(day, { weekday: "short" })}</b>
            {stars > 0 && <Stars won={stars} />}
            {counts && <span class="unseen">{t("daily.inStreak")}</span>}
          </li>
        );
      })}
    </ol>
  );
}
