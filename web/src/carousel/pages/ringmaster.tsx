import { useState } from "preact/hooks";
import { text } from "../../locales";
import { ringmasterText } from "../../locales/ringmaster";
import { Choice, Toggle } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { Masthead } from "../../ui/Masthead";
import { PaceChoice, PlaceFields, RuleFields, SizeFields } from "../Options";
import { ChildCard } from "../ringmaster/ChildCard";
import { FairRide } from "../ringmaster/FairRide";
import { namesOf } from "../ringmaster/names";
import { changeOptions, changePlan, plan } from "../ringmaster/plan";
import { StartBar } from "../ringmaster/StartBar";
import "../ringmaster/SetUp.css";

/** Sets up a ride for one device in the middle of the table. */
export default function RingmasterSetUp() {
  const words = ringmasterText();
  const { table, players, options } = plan.value;
  const [keepTally, setKeepTally] = useState(true);
  const fields = { options, players, change: changeOptions };
  return (
    <div class="page">
      <Masthead title={words.title} back="" />
      <main class="set-up-ride">
        {table && (
          <Link class="button button-teal" to={`t/${table}/ringmaster`}>
            {words.backToRide}
          </Link>
        )}
        <section class="panel stack">
          <h2>{words.who}</h2>
          <Choice
            label={words.howMany}
            choices={words.players}
            value={players === 1 ? "one" : "two"}
            onChange={(many) => changePlan({ players: many === "one" ? 1 : 2 })}
          />
          <ChildCard player={0} />
          {players === 2 && <ChildCard player={1} />}
          <small>{text().carousel.seatHint}</small>
          {table && (
            <Toggle
              label={words.keepTally}
              help={words.keepTallyHelp}
              value={keepTally}
              onChange={setKeepTally}
            />
          )}
        </section>
        <section class="panel stack">
          <h2>{words.carousel}</h2>
          <SizeFields {...fields} />
          <FairRide />
          <PlaceFields {...fields} names={namesOf(plan.value)} />
          <PaceChoice pace={options.pace} onChange={(pace) => changeOptions({ pace })} />
          <details>
            <summary>{words.rules}</summary>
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
