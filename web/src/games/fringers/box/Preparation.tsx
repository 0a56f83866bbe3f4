import { t } from "../../../locales";
import type { BoxRound } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Card } from "../art/Card";
import { Hand } from "../art/Hand";
import { Scoreboard } from "../series/Scoreboard";
import { stepWords } from "../series/stepWords";
import { RuleTips } from "../tips/RuleTips";
import { Bag } from "./Bag";
import type { BoxSession } from "./BoxSession";

interface PreparationProps {
  session: BoxSession;
  round: BoxRound;
  onReady: () => void;
}

/** What the group does by hand before the cards turn over. */
export function Preparation({ session, round, onReady }: PreparationProps) {
  const { level, series, cards } = round;
  const { players, bling } = session.game.value.setup;
  const colour = cards[0]?.colour ?? "green";
  return (
    <>
      <section class="panel stack">
        <h2>
          {t("fringers.box.round", { number: session.rounds.length + 1 })}{" "}
          <small>{stepWords(level, colour)}</small>
        </h2>
        <RuleTips level={level} colour={colour} bling={bling} />
        <ol class="box-steps">
          <li>
            <Bag />
            {bling
              ? t("fringers.box.fillWithGlitter", { rings: players })
              : t("fringers.box.fill", { rings: players })}
          </li>
          <li>
            <Hand seat={1} stacks={["Y", "KT", "", "R", "P"]} />
            {t("fringers.box.draw")}
          </li>
          <li>
            <Card colour={colour} stacks={[]} crossed={[]} faceDown />
            {cards.length > 1 ? t("fringers.box.countOff", { players }) : t("fringers.box.oneCard")}
          </li>
        </ol>
      </section>
      {series && <Scoreboard series={series} />}
      <div class="start-bar">
        <Button onClick={() => session.chooseAnew()}>{t("fringers.box.newGame")}</Button>
        <Button kind="primary" onClick={onReady}>
          {t("fringers.box.ready")}
        </Button>
      </div>
    </>
  );
}
