import { signal } from "@preact/signals";
import { t } from "../../../locales";
import { Stepper } from "../../../ui/controls/fields";
import { MAX_PLAYERS, MIN_PLAYERS } from "../constants.gen";
import { BlingToggle, ColourChoice, LevelChoice } from "../setup/dealFields";
import { RuleTips } from "../tips/RuleTips";
import { DealButton, type DealRequest } from "./DealButton";
import { Fold } from "./Fold";

/** Outside the component, so that the form shows the last choice when it is reopened. */
const dealRequest = signal<DealRequest>({
  players: 3,
  level: "easy",
  colour: "green",
  bling: false,
});

function change(changes: Partial<DealRequest>): void {
  dealRequest.value = { ...dealRequest.value, ...changes };
}

/** The form for a deal of one's own choosing. */
export function OwnDeal() {
  return (
    <Fold summary={t("fringers.puzzle.ownDeal")}>
      <Stepper
        label={t("fringers.puzzle.hands")}
        min={MIN_PLAYERS}
        max={MAX_PLAYERS}
        value={dealRequest.value.players}
        onChange={(players) => change({ players })}
      />
      <LevelChoice of={dealRequest.value} change={change} />
      <ColourChoice of={dealRequest.value} change={change} />
      <BlingToggle of={dealRequest.value} change={change} />
      <RuleTips {...dealRequest.value} />
      <DealButton dealRequest={dealRequest.value}>{t("fringers.puzzle.deal")}</DealButton>
    </Fold>
  );
}
