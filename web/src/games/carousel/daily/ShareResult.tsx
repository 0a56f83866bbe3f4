import { urlOf } from "../../../browser/address";
import { streakWords } from "../../../daily/Streak";
import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { ShareButton } from "../../../ui/controls/ShareButton";
import { starsAsText } from "../../../ui/display/Stars";
import { dayPath } from "./dailyLinks";
import { dailyRides } from "./savedRides";

interface Props {
  day: string;
  today: string;
  setup: RideSetup;
}

/** It gives the question and the stars, and nothing of the answer. */
function shareText({ day, today, setup }: Props): string {
  const stars = starsAsText(dailyRides.scoreOn(day)?.stars ?? 0);
  return [
    t("carousel.daily.shareTitle", { day }),
    t("carousel.curriculum.facts", { riders: setup.positions, rings: setup.rings }),
    day === today ? `${stars} ${streakWords(today)}` : stars,
    urlOf(dayPath(day)).href,
  ].join("\n");
}

export function ShareResult(props: Props) {
  const label = t("carousel.daily.result");
  return <ShareButton title={t("carousel.daily.share")} label={label} words={shareText(props)} />;
}
