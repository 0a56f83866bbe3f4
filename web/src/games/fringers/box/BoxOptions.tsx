import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { Button } from "../../../ui/controls/Button";
import { Stepper } from "../../../ui/controls/fields";
import { Link } from "../../../ui/controls/Link";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { ProblemNote } from "../../../ui/page/LoadingPage";
import { Card } from "../art/Card";
import { Hourglass } from "../art/Hourglass";
import { MAX_PLAYERS, MIN_PLAYERS } from "../constants.gen";
import {
  BlingToggle,
  ColourChoice,
  GameChoice,
  LevelChoice,
  SandFields,
} from "../setup/dealFields";
import { Bag } from "./Bag";
import type { BoxSession } from "./BoxSession";
import { isDealt, type Setup } from "./savedBox";

export function BoxOptions({ session }: { session: BoxSession }) {
  const game = session.game.value;
  const [setup, setSetup] = useState(game.setup);
  const confirm = useConfirm();

  function change(changes: Partial<Setup>) {
    setSetup({ ...setup, ...changes });
    session.choose({ ...setup, ...changes });
  }

  async function deal() {
    const question = {
      title: t("fringers.box.dealAnew.title"),
      loss: t("fringers.box.dealAnew.loss"),
      yes: t("fringers.box.dealAnew.yes"),
    };
    if (!session.isUnderWay || (await confirm(question))) await session.deal(setup);
  }

  return (
    <>
      {session.isDamaged && (
        <div class="panel">
          <ProblemNote words={t("fringers.box.damaged")} />
        </div>
      )}
      {isDealt(game) && !session.isDamaged && (
        <Button kind="teal" onClick={() => session.backToGame()}>
          {t("fringers.box.backToGame")}
        </Button>
      )}
      <div class="panel stack">
        <div class="box-cover">
          <Bag />
          <Card colour="green" stacks={[..."RPTYK"]} crossed={[]} />
          <Hourglass fraction={0.6} running={false} />
        </div>
        <p>{t("fringers.box.pitch")}</p>
        <Stepper
          label={t("fringers.box.players")}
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
          {t("fringers.pages.rules")}
        </Link>
        <Button kind="primary" onClick={deal}>
          {t("fringers.box.deal")}
        </Button>
      </div>
    </>
  );
}
