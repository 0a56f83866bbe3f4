import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { study } from "../../../net/api";
import { whileOnThisPage } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import type { RideOptions } from "../ride/riders";
import { changeOptions, plan } from "./plan";

function changesBetween(before: RideOptions, after: RideOptions): string {
  const newRules =
    before.sportsmanship !== after.sportsmanship || before.rotations !== after.rotations;
  const newPlaces = String(before.places) !== String(after.places);
  return [
    t("carousel.ringmaster.madeFair.size", { positions: after.positions, rings: after.rings }),
    newPlaces && t("carousel.ringmaster.madeFair.places"),
    newRules && t("carousel.ringmaster.madeFair.rules"),
  ]
    .filter(Boolean)
    .join(" ");
}

function isPlanned(options: RideOptions): boolean {
  return JSON.stringify(options) === JSON.stringify(plan.peek().options);
}

export function FairRide() {
  const [found, setFound] = useState<{ before: RideOptions; after: RideOptions }>();
  const { options: before, players } = plan.value;

  async function find() {
    const wanted = whileOnThisPage();
    const seed = Math.floor(Math.random() * 2 ** 31);
    const fair = await study("carousel/fair-ride", { options: before, players, seed });
    if (!fair || wanted.aborted || players !== plan.peek().players || !isPlanned(before)) return;
    changeOptions(fair);
    setFound({ before, after: plan.peek().options });
  }

  return (
    <div class="fair-ride">
      <Button kind="gold" icon="star" onClick={find}>
        {t("carousel.ringmaster.fair")}
      </Button>
      <small role="status">
        {found && isPlanned(found.after)
          ? changesBetween(found.before, found.after)
          : t("carousel.ringmaster.fairHelp")}
      </small>
    </div>
  );
}
