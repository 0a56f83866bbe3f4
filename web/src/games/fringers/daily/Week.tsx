import { language, t } from "../../../locales";
import { Stars } from "../../../ui/display/Stars";
import { RingIcon } from "../art/RingIcon";
import { starsFor } from "../puzzle/stars";
import { scoreOn, weekOf } from "./dailyResults";

const RING_OF_THE_DAY = "TYRPTY*";

export function spellDay(day: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language(), { ...style, timeZone: "UTC" });
}

/** Seven pegs, taller as the puzzles get harder. A solved day has a ring on its peg. */
export function Week({ today }: { today: string }) {
  return (
    <ol class="week" aria-label={t("fringers.daily.week")}>
      {weekOf(today).map((day, index) => {
        const score = scoreOn(day);
        return (
          <li key={day} aria-current={day === today ? "date" : undefined}>
            <span class="week-peg" style={{ "--grade": index }}>
              {score && <RingIcon ring={RING_OF_THE_DAY.charAt(index)} />}
            </span>
            <b>{spellDay(day, { weekday: "short" })}</b>
            {score && <Stars won={starsFor(score)} />}
          </li>
        );
      })}
    </ol>
  );
}
