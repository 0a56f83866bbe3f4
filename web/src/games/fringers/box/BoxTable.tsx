import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { BoxRound } from "../../../net/protocol.gen";
import { play } from "../../../sound";
import { Button } from "../../../ui/controls/Button";
import { HomeLink } from "../../../ui/controls/HomeLink";
import { useElapsed } from "../../../ui/hooks/useElapsed";
import { announce } from "../../../ui/overlays/announce";
import { Sheet } from "../../../ui/overlays/Sheet";
import { SettingsFields } from "../../../ui/settings/Settings";
import { COUNTDOWN_MS } from "../constants.gen";
import { CountdownDial } from "../round/Countdown";
import type { LocalSand } from "../timer/LocalSand";
import { LocalTimer } from "../timer/LocalTimer";
import { BoxCards } from "./BoxCards";
import { BoxResult } from "./BoxResult";
import type { BoxSession } from "./BoxSession";

interface BoxTableProps {
  session: BoxSession;
  round: BoxRound;
  sand: LocalSand;
}

/** The screen during a round, with the phone in the middle of the table. */
export function BoxTable({ session, round, sand }: BoxTableProps) {
  const { stage } = session.game.value;
  const paused = stage === "playing" && !sand.reading.value.running;
  return (
    <main class="fixed-screen box-table" data-cards={round.cards.length}>
      <h1 class="unseen">{t("fringers.box.title")}</h1>
      <BoxCards cards={round.cards} faceDown={stage === "dealt" || paused} />
      <div class="box-controls" inert={stage !== "playing"}>
        <LocalTimer sand={sand} onTurned={() => session.saveSand()} />
        <div class="box-buttons">
          <Button kind="gold" onClick={() => session.finish("won")}>
            {t("fringers.box.done")}
          </Button>
          <Button onClick={() => session.pause()}>{t("table.pause")}</Button>
        </div>
      </div>
      {stage === "dealt" && <Countdown onZero={() => session.reveal()} />}
      {paused && (
        <Sheet title={t("table.paused")}>
          <Button kind="primary" onClick={() => session.goOn()}>
            {t("table.resume")}
          </Button>
          <SettingsFields />
          <Button onClick={() => session.chooseAnew()}>{t("fringers.box.newGame")}</Button>
          <HomeLink />
        </Sheet>
      )}
      {(stage === "won" || stage === "lost") && (
        <BoxResult session={session} won={stage === "won"} />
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
    announce(t("fringers.announcements.go"));
    onZero();
  }, [over]);
  return <CountdownDial left={left} />;
}
