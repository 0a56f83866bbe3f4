import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Choice, Toggle } from "../../../ui/controls/fields";
import { Link } from "../../../ui/controls/Link";
import { PageHeader } from "../../../ui/page/PageHeader";
import { PaceChoice, PlaceFields, RuleFields, SizeFields } from "../setup/RideOptionsForm";
import { ChildCard } from "./ChildCard";
import { FairRide } from "./FairRide";
import { changeOptions, changePlan, plan } from "./plan";
import { namesOf } from "./riderNames";
import { StartBar } from "./StartBar";
import "./RingmasterSetupPage.css";

/** Sets up a ride for one device in the middle of the table. */
export default function RingmasterSetupPage() {
  const { table, players, options } = plan.value;
  const [keepTally, setKeepTally] = useState(true);
  const fields = { options, players, change: changeOptions };
  return (
    <div class="page">
      <PageHeader title={t("carousel.ringmaster.title")} back="" />
      <main class="set-up-ride">
        {table && (
          <Link class="button button-teal" to={`t/${table}/ringmaster`}>
            {t("carousel.ringmaster.backToRide")}
          </Link>
        )}
        <section class="panel stack">
          <h2>{t("carousel.ringmaster.who")}</h2>
          <Choice
            label={t("carousel.ringmaster.howMany")}
            choices={{
              one: t("carousel.ringmaster.players.one"),
              two: t("carousel.ringmaster.players.two"),
            }}
            value={players === 1 ? "one" : "two"}
            onChange={(many) => changePlan({ players: many === "one" ? 1 : 2 })}
          />
          <ChildCard player={0} />
          {players === 2 && <ChildCard player={1} />}
          <small>{t("carousel.seatHint")}</small>
          {table && (
            <Toggle
              label={t("carousel.ringmaster.keepTally")}
              help={t("carousel.ringmaster.keepTallyHelp")}
              value={keepTally}
              onChange={setKeepTally}
            />
          )}
        </section>
        <section class="panel stack">
          <h2>{t("carousel.ringmaster.carousel")}</h2>
          <SizeFields {...fields} />
          <FairRide />
          <PlaceFields {...fields} names={namesOf(plan.value)} />
          <PaceChoice pace={options.pace} onChange={(pace) => changeOptions({ pace })} />
          <details>
            <summary>{t("carousel.ringmaster.rules")}</summary>
            <div class="stack">
              <RuleFields {...fields} />
            </div>
          </details>
        </section>
        <StartBar keepTally={keepTally} />
      </main>
    </div>
  );
}
