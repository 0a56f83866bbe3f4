import { useState } from "preact/hooks";
import { text } from "../../locales";
import { Button } from "../../ui/Button";
import { useConfirm } from "../../ui/Confirmation";
import { Stepper } from "../../ui/fields";
import { Link } from "../../ui/Link";
import { TroubleNote } from "../../ui/Waiting";
import { Card } from "../art/Card";
import { Hourglass } from "../art/Hourglass";
import { BlingToggle, ColourChoice, GameChoice, LevelChoice, SandFields } from "../dealFields";
import { MAX_PLAYERS, MIN_PLAYERS } from "../limits";
import { Bag } from "./Bag";
import type { Evening } from "./Evening";
import { isDealt, type Setup } from "./savedBox";

export function BoxOptions({ evening }: { evening: Evening }) {
  const { box: words, home } = text();
  const game = evening.game.value;
  const [setup, setSetup] = useState(game.setup);
  const confirm = useConfirm();

  function change(changes: Partial<Setup>) {
    setSetup({ ...setup, ...changes });
    evening.choose({ ...setup, ...changes });
  }

  async function deal() {
    if (!evening.isUnderWay || (await confirm(words.dealAnew))) await evening.deal(setup);
  }

  return (
    <>
      {evening.isDamaged && (
        <div class="panel">
          <TroubleNote words={words.damaged} />
        </div>
      )}
      {isDealt(game) && !evening.isDamaged && (
        <Button kind="teal" onClick={() => evening.backToGame()}>
          {words.backToGame}
        </Button>
      )}
      <div class="panel stack">
        <div class="box-cover">
          <Bag />
          <Card colour="green" stacks={[..."RPTYK"]} crossed={[]} />
          <Hourglass fraction={0.6} running={false} />
        </div>
        <p>{words.pitch}</p>
        <Stepper
          label={words.players}
          min={MIN_PLAYERS}
          max={MAX_PLAYERS}
          value={setup.players}
          onChange={(players) => change({ players })}
        />
        <GameChoice of={setup} change={change} />
      </div>
      <div class="panel stack">
        {(!setup.series || setup.series === "three-in-a-row") && (
          <>
            <LevelChoice of={setup} change={change} />
            <ColourChoice of={setup} change={change} />
          </>
        )}
        <BlingToggle of={setup} change={change} />
        <SandFields of={setup} players={setup.players} change={change} />
      </div>
      <div class="start-bar">
        <Link to="fringers/rules" class="button button-plain">
          {home.pages["fringers/rules"]}
        </Link>
        <Button kind="primary" onClick={deal}>
          {words.deal}
        </Button>
      </div>
    </>
  );
}
