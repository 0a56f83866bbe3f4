import { useState } from "preact/hooks";
import { urlOf } from "../../../browser/address";
import { streakWords } from "../../../daily/Streak";
import { t } from "../../../locales";
import type { RideSetup } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { ShareText } from "../../../ui/controls/ShareText";
import { MAX_STARS } from "../../../ui/display/Stars";
import { Sheet } from "../../../ui/overlays/Sheet";
import { dayPath } from "./dailyLinks";
import { dailyRides } from "./savedRides";

interface Props {
  day: string;
  today: string;
  setup: RideSetup;
}

/** It gives the question and the stars, and nothing of the answer. */
function shareText({ day, today, setup }: Props): string {
  const stars = "★".repeat(dailyRides.scoreOn(day)?.stars ?? 0).padEnd(MAX_STARS, "☆");
  return [
    t("carousel.daily.shareTitle", { day }),
    t("carousel.curriculum.facts", { riders: setup.positions, rings: setup.rings }),
    day === today ? `${stars} ${streakWords(today)}` : stars,
    urlOf(dayPath(day)).href,
  ].join("\n");
}

export function ShareButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("carousel.daily.share")}
      </Button>
      {open && (
        <Sheet title={t("carousel.daily.result")} onClose={() => setOpen(false)}>
          <ShareText label={t("carousel.daily.result")} words={shareText(props)} />
        </Sheet>
      )}
    </>
  );
}
