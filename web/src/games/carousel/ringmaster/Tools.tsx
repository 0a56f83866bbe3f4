import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { Sheet } from "../../../ui/overlays/Sheet";
import { nextRide } from "../ride/nextRide";
import { WhyLink } from "../ride/RideResult";
import type { RideOptions, RideProps } from "../ride/riders";
import { PaceChoice } from "../setup/RideOptionsForm";
import { PeekSheet } from "./PeekSheet";
import { changeOptions } from "./plan";

function UndoButton({ table, view }: RideProps) {
  const undo = () => view.may_undo && table.send({ type: "undo" });
  useShortcuts({ u: undo });
  return (
    <Button icon="undo" aria-disabled={!view.may_undo} onClick={undo}>
      {t("carousel.ringmaster.undo")}
    </Button>
  );
}

/** What the Ringmaster can do during a ride. The marker and the pace hold for later rides too. */
export function Tools(ride: RideProps) {
  const { table, view } = ride;
  const [sheet, setSheet] = useState<"peek" | "speed">();
  const close = () => setSheet(undefined);
  const marker = view.winning_position !== null;

  function toggleMarker() {
    changeOptions({ marker: !marker });
    return table.send({ type: "set-marker", shown: !marker });
  }

  function setPace(pace: RideOptions["pace"]) {
    changeOptions({ pace });
    table.send({ type: "set-pace", pace });
  }

  return (
    <>
      <div class="ringmaster-tools">
        <UndoButton {...ride} />
        {!view.working && (
          <Button icon="star" aria-pressed={marker} onClick={toggleMarker}>
            {t("carousel.ringmaster.marker")}
          </Button>
        )}
        <Button icon="eye" onClick={() => setSheet("peek")}>
          {t("carousel.ringmaster.peek")}
        </Button>
        <Button icon={view.pace === "step" ? "last" : "play"} onClick={() => setSheet("speed")}>
          {t("carousel.ringmaster.speed")}
        </Button>
      </div>
      {sheet === "peek" && <PeekSheet {...ride} onClose={close} />}
      {sheet === "speed" && (
        <Sheet title={t("carousel.ringmaster.speed")} onClose={close}>
          <PaceChoice pace={view.pace} onChange={setPace} />
          <small>{t("carousel.ringmaster.speedHelp")}</small>
        </Sheet>
      )}
    </>
  );
}

/** The buttons after a ride. */
export function NextRide(ride: RideProps) {
  const { words, start } = nextRide(ride);
  return (
    <>
      <Button kind="primary" onClick={start}>
        {words}
      </Button>
      <div class="ringmaster-tools">
        <UndoButton {...ride} />
        <WhyLink {...ride} />
        <NewRideLink />
      </div>
    </>
  );
}

export function NewRideLink() {
  return (
    <Link class="button button-plain" to="carousel/ringmaster">
      <Icon name="replay" />
      {t("carousel.ringmaster.newRide")}
    </Link>
  );
}
