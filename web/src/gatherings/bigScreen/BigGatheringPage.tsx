import { useState } from "preact/hooks";
import type { PageProps } from "../../browser/routing";
import { t } from "../../locales";
import { randomHex } from "../../net/profile";
import type { PartyView } from "../../net/protocol.gen";
import { BigScreenHeader } from "../../table/bigScreen/BigScreenHeader";
import type { Games } from "../../table/game";
import { Confetti } from "../../ui/display/Confetti";
import { useWakeLock } from "../../ui/hooks/useWakeLock";
import type { Gathering } from "../Gathering";
import { type LoadedGames, loadGames } from "../game";
import { NotConnectedPage } from "../join/EntrancePage";
import { Invitation } from "../leader/Invitation";
import { EveningScore, Lanes } from "../party/Race";
import { Teams } from "../party/Teams";
import { useGathering } from "../useGathering";
import { BigClass } from "./BigClass";
import "../../table/bigScreen/BigScreenPage.css";
import "../gatherings.css";
import "./bigScreen.css";

const MOST_RANKED = 12;

export async function load(games: Games) {
  const loaded = await loadGames(games, true);
  return ({ code }: PageProps) => <BigGatheringPage code={code} games={loaded} />;
}

/** A class on a projector, or a party on a television. */
function BigGatheringPage({ code, games }: { code: string; games: LoadedGames }) {
  // A fresh token: the browser's own may be the teacher's, whose board must never get here.
  const [token] = useState(() => randomHex(16));
  const { client, gathering } = useGathering(code, games, token);
  useWakeLock(true);
  if (!gathering || client.goodbye.value) return <NotConnectedPage client={client} />;
  const { view, screen, loaded } = gathering;
  return (
    <div class="fixed-screen big-screen">
      <BigScreenHeader title={gathering.title} code={t("gathering.board.invite", { code })} />
      {view.party && <BigParty gathering={gathering} party={view.party} />}
      {loaded.classwork && screen && (
        <BigClass
          gathering={gathering}
          classwork={loaded.classwork}
          screen={screen}
          token={token}
        />
      )}
    </div>
  );
}

function BigParty({ gathering, party }: { gathering: Gathering; party: PartyView }) {
  const hasScore = party.guests.some(({ points }) => points > 0);
  const hasRace = party.lanes.length > 0;
  return (
    <main
      class="big-gathering"
      data-crowded={party.guests.length > (party.team_points.length > 0 ? 24 : 45)}
    >
      <div class="stack big-side">
        {hasScore ? (
          <EveningScore party={party} most={MOST_RANKED} />
        ) : (
          <div class="panel">
            <Invitation gathering={gathering} bare />
          </div>
        )}
      </div>
      {hasRace ? (
        <section class="panel stack">
          <h2>{t("gathering.party.race", { number: party.races, isOver: !party.is_racing })}</h2>
          <Lanes party={party} screen={gathering.screen} />
        </section>
      ) : (
        <Teams party={party} />
      )}
      {hasRace && !party.is_racing && party.lanes.some(({ points }) => points > 0) && <Confetti />}
    </main>
  );
}
