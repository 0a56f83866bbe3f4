import { FIRST_DAY } from "../../../daily/Archive";
import { shifted } from "../../../daily/days";
import { addressOnPath, starsOf, suggested } from "../path/path";
import { addressOfDay } from "./dailyLinks";
import { dailyResults } from "./dailyResults";

function firstUnsolved(from: string, step: 1 | -1, today: string): string | undefined {
  let day = shifted(from, step);
  while (dailyResults.scoreOn(day)) day = shifted(day, step);
  return FIRST_DAY <= day && day <= today ? day : undefined;
}

/** Past days lead on towards today. Today's leads to the path, and once that is solved back in time. */
export function addressAfter(day: string, today: string): string | undefined {
  const step = suggested();
  if (day === today && step && !starsOf(step)) return addressOnPath(step);
  const next = firstUnsolved(day, 1, today) ?? firstUnsolved(day, -1, today);
  return next && addressOfDay(next);
}
