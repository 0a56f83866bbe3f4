import { useState } from "preact/hooks";
import { IS_STATIC_SITE } from "../../../browser/site";
import { t } from "../../../locales";
import { MAX_NAME_LENGTH } from "../../../net/constants.gen";
import { hasEngine, isDeviceTable } from "../../../net/device";
import { Button } from "../../../ui/controls/Button";
import { Choice, Toggle } from "../../../ui/controls/fields";
import { Link } from "../../../ui/controls/Link";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { PageHeader } from "../../../ui/page/PageHeader";
import type { LookChoice } from "../setup/LookCard";
import { RideSetUp } from "../setup/RideSetUp";
import { changeOptions, changePlan, plan } from "./plan";
import { namesOf } from "./riderNames";
import { startRide } from "./startRide";
import "./RingmasterSetupPage.css";

function withPart<T>([first, second]: [T, T], player: 0 | 1, part: T): [T, T] {
  return player ? [first, part] : [part, second];
}

function plannedRider(player: 0 | 1): LookChoice {
  const { names, options } = plan.value;
  const name = (
    <input
      type="text"
      dir="auto"
      aria-label={t("carousel.ringmaster.nameOf", { child: player + 1 })}
      placeholder={t("carousel.ringmaster.yourName")}
      value={names[player]}
      maxLength={MAX_NAME_LENGTH}
      autocomplete="off"
      onInput={({ currentTarget }) =>
        changePlan({ names: withPart(names, player, currentTarget.value) })
      }
    />
  );
  return {
    player,
    name,
    label: t("carousel.ringmaster.riderOf", { child: player + 1 }),
    look: options.looks[player],
    onChoose: (look) => changeOptions({ looks: withPart(options.looks, player, look) }),
  };
}

/** Sets up a ride for one device in the middle of the table. */
export default function RingmasterSetupPage() {
  const { table, players, options } = plan.value;
  const confirm = useConfirm();
  const [keepTally, setKeepTally] = useState(true);
  const [chosenPlace, setOnServer] = useState<boolean>();
  const onServer = !IS_STATIC_SITE && (chosenPlace ?? (table !== "" && !isDeviceTable(table)));
  const howMany = (
    <Choice
      label={t("carousel.ringmaster.howMany")}
      help={t("carousel.seatHint")}
      choices={{
        one: t("carousel.ringmaster.players.one"),
        two: t("carousel.ringmaster.players.two"),
      }}
      value={players === 1 ? "one" : "two"}
      onChange={(many) => changePlan({ players: many === "one" ? 1 : 2 })}
    />
  );
  return (
    <div class="page">
      <PageHeader title={t("carousel.ringmaster.title")} back="" />
      <main class="set-up-ride">
        {table && (
          <Link class="button button-teal" to={`t/${table}/ringmaster`}>
            {t("carousel.ringmaster.backToRide")}
          </Link>
        )}
        <RideSetUp
          options={options}
          players={players}
          change={changeOptions}
          riders={([0, 1] as const).slice(0, players).map(plannedRider)}
          names={namesOf(plan.value)}
          riderFields={howMany}
        >
          {table && (
            <Toggle
              label={t("carousel.ringmaster.keepTally")}
              help={t("carousel.ringmaster.keepTallyHelp")}
              value={keepTally}
              onChange={setKeepTally}
            />
          )}
          {!IS_STATIC_SITE && hasEngine.value && (
            <Toggle
              label={t("carousel.ringmaster.onServer")}
              help={t("carousel.ringmaster.onServerHelp")}
              value={onServer}
              onChange={setOnServer}
            />
          )}
        </RideSetUp>
        <div class="start-bar">
          <Button kind="primary" onClick={() => startRide({ keepTally, onServer }, confirm)}>
            {options.places ? t("carousel.ringmaster.start") : t("carousel.ringmaster.drawCards")}
          </Button>
        </div>
      </main>
    </div>
  );
}
