import { useEffect, useState } from "preact/hooks";
import { text } from "../../locales";
import type { BoxRound } from "../../net/protocol.gen";
import { play } from "../../sound";
import { HomeLink } from "../../table/actions";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Preferences } from "../../ui/Preferences";
import { Sheet } from "../../ui/Sheet";
import { useElapsed } from "../../ui/useElapsed";
import { CountdownDial } from "../Countdown";
import type { LocalSand } from "../LocalSand";
import { LocalTimer } from "../LocalTimer";
import { BoxCards } from "./BoxCards";
import { BoxResult } from "./BoxResult";
import type { Evening } from "./Evening";

const COUNTDOWN_MS = 3000;

interface BoxTableProps {
  evening: Evening;
  round: BoxRound;
  sand: LocalSand;
}

/** The phone as it lies in the middle of the table. */
export function BoxTable({ evening, round, sand }: BoxTableProps) {
  const { box: words, table } = text();
  const { stage } = evening.game.value;
  const paused = stage === "playing" && !sand.reading.value.running;
  return (
    <main class="fixed-screen box-table" data-cards={round.cards.length}>
      <h1 class="unseen">{words.title}</h1>
      <BoxCards cards={round.cards} faceDown={stage === "dealt" || paused} />
      <div class="box-controls" inert={stage !== "playing"}>
        <LocalTimer sand={sand} onTurned={() => evening.saveSand()} />
        <div class="box-buttons">
          <Button kind="gold" onClick={() => evening.finish("won")}>
            {words.done}
          </Button>
          <Button onClick={() => evening.pause()}>{table.pause}</Button>
        </div>
      </div>
      {stage === "dealt" && <Countdown onZero={() => evening.reveal()} />}
      {paused && (
        <Sheet title={table.paused}>
          <Button kind="primary" onClick={() => evening.goOn()}>
            {table.resume}
          </Button>
          <Preferences />
          <Button onClick={() => evening.chooseAnew()}>{words.newGame}</Button>
          <HomeLink />
        </Sheet>
      )}
      {(stage === "won" || stage === "lost") && (
        <BoxResult evening={evening} won={stage === "won"} />
      )}
    </main>
  );
}

function Countdown({ onZero }: { onZero: () => void }) {
  const [start] = useState(() => performance.now());
  const left = COUNTDOWN_MS - useElapsed(start, true);
  const over = left <= 0;
  useEffect(() => {
    if (!over) return;
    play("reveal");
    announce(text().talk.spoken.go);
    onZero();
  }, [over]);
  return <CountdownDial left={left} />;
}
