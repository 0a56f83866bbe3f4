import { signal } from "@preact/signals";
import { t } from "../../../locales";
import { Stepper } from "../../../ui/controls/fields";
import { PageHeader } from "../../../ui/page/PageHeader";
import { FringersCover } from "../art/FringersCover";
import { MAX_PLAYERS, MIN_PLAYERS } from "../constants.gen";
import { BlingToggle, ColourChoice, LevelChoice } from "../setup/dealFields";
import { RuleTips } from "../tips/RuleTips";
import { DealButton, type DealRequest } from "./DealButton";
import { Unfinished } from "./Unfinished";
import "./PuzzleSetup.css";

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

export function PuzzleSetup() {
  return (
    <div class="page">
      <PageHeader title={t("fringers.puzzle.titles")} back="" />
      <main class="panel puzzle-setup">
        <div class="stack">
          <FringersCover />
          <Unfinished otherwise={<p>{t("fringers.puzzle.pitch")}</p>} />
        </div>
        <div class="stack">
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
        </div>
      </main>
    </div>
  );
}
