import { text } from "../../../locales";
import type { BoxRound } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Card } from "../art/Card";
import { Hand } from "../art/Hand";
import { Scoreboard } from "../series/Scoreboard";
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
  const words = text().box;
  const { level, series, cards } = round;
  const { players, bling } = session.game.value.setup;
  const colour = cards[0]?.colour ?? "green";
  return (
    <>
      <section class="panel stack">
        <h2>
          {words.round(session.rounds.length + 1)}{" "}
          <small>
            {text().series.step(text().fringers.options.levels[level], text().series.cards[colour])}
          </small>
        </h2>
        <RuleTips level={level} colour={colour} bling={bling} />
        <ol class="box-steps">
          <li>
            <Bag />
            {bling ? words.fillWithGlitter(players) : words.fill(players)}
          </li>
          <li>
            <Hand seat={1} stacks={["Y", "KT", "", "R", "P"]} />
            {words.draw}
          </li>
          <li>
            <Card colour={colour} stacks={[]} crossed={[]} faceDown />
            {cards.length > 1 ? words.countOff(players) : words.oneCard}
          </li>
        </ol>
      </section>
      {series && <Scoreboard series={series} />}
      <div class="start-bar">
        <Button onClick={() => session.chooseAnew()}>{words.newGame}</Button>
        <Button kind="primary" onClick={onReady}>
          {words.ready}
        </Button>
      </div>
    </>
  );
}
