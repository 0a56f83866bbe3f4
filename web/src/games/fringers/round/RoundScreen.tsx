import { useEffect, useState } from "preact/hooks";
import { settings } from "../../../browser/settings";
import { t } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import { NextSeatButton, TableMenu } from "../../../table/play/actions";
import { HintButton } from "../../../table/play/HintButton";
import type { Table } from "../../../table/Table";
import { Confetti } from "../../../ui/display/Confetti";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { dismissNotice } from "../../../ui/overlays/Notices";
import { CallState } from "../calls/CallState";
import { CheerButtons, Cheers } from "../calls/Cheers";
import { RingsInAir } from "../passing/RingsInAir";
import { showHint } from "../passing/showHint";
import { useKeys } from "../passing/useKeys";
import { Timer } from "../timer/Timer";
import { RuleTips } from "../tips/RuleTips";
import { Countdown } from "./Countdown";
import { GlitterCue } from "./GlitterCue";
import { AllHands, MyHands } from "./handLayouts";
import { RoundResult } from "./RoundResult";
import { TeamStrip } from "./TeamStrip";
import { useAnnouncements } from "./useAnnouncements";
import { usePassing } from "./usePassing";
import { useRoundEffects } from "./useRoundEffects";
import "./RoundScreen.css";

export const RESULT_DELAY_MS = 900;

export function RoundScreen({ table, view }: { table: Table; view: FringersView }) {
  const [seat] = table.mySeats;
  const [callState] = useState(() => new CallState(table.client, seat));
  const passing = usePassing(table, callState);
  const hands = passing.hands.value;
  const hand = seat ? hands[seat - 1] : undefined;
  const playing = seat && hand?.left;
  const over = view.phase === "won" || view.phase === "lost";
  // The delay lets the last ring land, and keeps late taps off the result's buttons.
  const showResult = useDelayed(over, RESULT_DELAY_MS);
  const myLastMove = !!seat && view.timer_move?.[0] === seat;
  useAnnouncements(table);
  useRoundEffects(table, view);
  useKeys(passing, seat, () => callState.callForHeld(passing));
  useEffect(() => {
    if (!over && playing) return;
    passing.putBack();
    dismissNotice();
  }, [over, playing]);

  return (
    <main
      class={playing ? "fixed-screen round" : "fixed-screen round round-watched"}
      data-done={seat && !playing && view.hourglass ? "" : undefined}
      data-left-handed={settings.value.leftHanded ? "" : undefined}
      data-words-below={playing && hand.receivers.length === 1 ? "" : undefined}
      data-moves={view.phase === "dealt" ? undefined : view.moves}
    >
      <h1 class="unseen">{t("fringers.about.title")}</h1>
      <TeamStrip table={table} hands={hands} />
      {playing ? (
        <MyHands
          table={table}
          passing={passing}
          callState={callState}
          seat={seat}
          hand={hand}
          bling={view.bling}
        />
      ) : (
        <AllHands table={table} passing={passing} callState={callState} />
      )}
      <div class="round-side">
        <Timer table={table} view={view} passing={passing} />
        {playing && (
          <HintButton
            table={table}
            disabled={view.phase !== "running"}
            onHint={(hint) =>
              hint.game === "fringers" && showHint(hint, passing, (at) => table.nameAt(at))
            }
          />
        )}
        <TableMenu table={table} running={!over} />
      </div>
      {!playing && !over && (
        <div class="round-note">
          <div role="status">
            {seat ? t("fringers.youAreDone") : <NextSeatButton table={table} />}
          </div>
          {view.phase === "running" && <CheerButtons table={table} />}
        </div>
      )}
      {playing && <p class="round-keys small-print">{t("fringers.keys")}</p>}
      <GlitterCue open={myLastMove} />
      <Cheers client={table.client} />
      {view.phase === "dealt" && <Countdown table={table} ms={view.reveal_in_ms} />}
      {view.phase === "dealt" && hand && (
        <RuleTips compact level={view.level} colour={hand.card_colour} bling={view.bling} />
      )}
      <RingsInAir passing={passing} />
      {showResult && <RoundResult table={table} view={view} />}
      {showResult && view.phase === "won" && <Confetti />}
    </main>
  );
}
