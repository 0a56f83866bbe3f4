import { useEffect } from "preact/hooks";
import { settings } from "../../../browser/settings";
import { t } from "../../../locales";
import { lazyPart } from "../../../net/lazyPage";
import type { FringersView } from "../../../net/protocol.gen";
import { NextSeatButton, TableMenu } from "../../../table/play/actions";
import { HintButton } from "../../../table/play/HintButton";
import type { Table } from "../../../table/Table";
import { useMedia } from "../../../ui/hooks/useMedia";
import { dismissNotice } from "../../../ui/overlays/Notices";
import { CheerButtons, Cheers } from "../calls/Cheers";
import { useShowsResult } from "../ending/useShowsResult";
import { showHint } from "../passing/showHint";
import { useKeys } from "../passing/useKeys";
import { Timer } from "../timer/Timer";
import { RuleTips } from "../tips/RuleTips";
import { Countdown } from "./Countdown";
import { GlitterCue } from "./GlitterCue";
import { StageNews } from "./StageNews";
import { StationView } from "./StationView";
import { type Station, soleSeat, useStations } from "./stations";
import { TeamStrip } from "./TeamStrip";
import { useAnnouncements } from "./useAnnouncements";
import { useRoundEffects } from "./useRoundEffects";
import "./RoundScreen.css";

const Ending = lazyPart(() => import("../ending/Ending"));

export function RoundScreen({ table, view }: { table: Table; view: FringersView }) {
  const stations = useStations(table);
  const isInPlay = ({ seat = 0 }: Station) => !!view.hands[seat - 1]?.left;
  const playing = stations.some(isInPlay);
  // The keys are those of the first player who still plays.
  const { seat, passing, callState } = stations.find(isInPlay) ?? stations[0];
  const hands = passing.hands.value;
  const hand = seat ? hands[seat - 1] : undefined;
  const over = view.phase === "won" || view.phase === "lost";
  const faceToFace = useMedia("(orientation: portrait)") && stations.length === 2;
  const passingOf = (at?: number) => stations.find((each) => each.seat === at)?.passing;
  const lastMover = view.timer_move ? passingOf(view.timer_move[0]) : undefined;
  const showsResult = useShowsResult(view);
  useAnnouncements(table);
  useRoundEffects(table, view);
  useKeys(passing, playing ? seat : undefined, () => callState.callForHeld(passing));
  useEffect(() => {
    if (!over && playing) return;
    for (const station of stations) station.passing.putBack();
    dismissNotice();
  }, [over, playing]);

  return (
    <main
      class={seat ? "fixed-screen round" : "fixed-screen round round-watched"}
      data-left-handed={settings.value.leftHanded ? "" : undefined}
      data-words-below={soleSeat(table) && hand?.receivers.length === 1 ? "" : undefined}
      data-moves={view.phase === "dealt" ? undefined : view.moves}
    >
      <h1 class="unseen">{t("fringers.about.title")}</h1>
      <TeamStrip table={table} hands={hands} />
      <div class="stations" data-face-to-face={faceToFace || undefined}>
        {/* Rings go to the left, on the screen as between those who sit at it. */}
        {[...stations].reverse().map((station) => (
          <StationView
            key={station.seat}
            {...{ table, view, station }}
            upsideDown={faceToFace && station !== stations[0]}
          />
        ))}
      </div>
      <div class="round-side">
        <Timer table={table} view={view} passing={lastMover ?? passing} />
        {playing && (
          <HintButton
            table={table}
            disabled={view.phase !== "running"}
            onHint={(hint) =>
              hint.game === "fringers" &&
              showHint(hint, passingOf(hint.giver) ?? passing, (at) => table.nameAt(at))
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
      {playing && stations.length === 1 && (
        <p class="round-keys small-print">{t("fringers.keys")}</p>
      )}
      <StageNews table={table} />
      <GlitterCue open={!!lastMover} />
      <Cheers client={table.client} />
      {view.phase === "dealt" && <Countdown table={table} ms={view.reveal_in_ms} />}
      {view.phase === "dealt" && hand && (
        <RuleTips compact level={view.level} colour={hand.card_colour} bling={view.bling} />
      )}
      <Ending hidden={!showsResult} table={table} view={view} />
    </main>
  );
}
