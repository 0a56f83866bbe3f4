import { urlOf } from "../../../browser/address";
import { streakWords } from "../../../daily/Streak";
import { t } from "../../../locales";
import { ShareButton } from "../../../ui/controls/ShareButton";
import { starsAsText } from "../../../ui/display/Stars";
import { type Score, starsFor } from "../puzzle/stars";
import { dailyResults } from "./dailyResults";

export function shareText(today: string, score: Score): string {
  const stars = starsAsText(starsFor(score));
  return [
    t("fringers.daily.shareTitle", { day: today }),
    `${stars} ${t("fringers.puzzle.tally", { moves: score.moves, hints: score.hints })}`,
    `${t("fringers.puzzle.par")} ${score.par} · ${streakWords(today)}`,
    urlOf("fringers/daily").href,
  ].join("\n");
}

/** Nothing until today's puzzle is solved. */
export function ShareResult({ today }: { today: string }) {
  const score = dailyResults.scoreOn(today);
  if (!score) return null;
  return (
    <ShareButton
      title={t("fringers.daily.share")}
      help={t("fringers.daily.shareHelp")}
      label={t("fringers.daily.result")}
      words={shareText(today, score)}
    />
  );
}
