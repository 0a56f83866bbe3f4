import type { ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { profile } from "../net/profile";
import { type ClosesTable, useTableConnection } from "./connection/openTable";
import { usePlayNowOnDevice } from "./connection/playNow";
import { useTableEffects } from "./connection/useTableEffects";
import { type Game, type GameName, type Games, gameOf } from "./game";
import { GuideLinks, useOpenGuide } from "./guides/guides";
import { DisconnectedPage, JoinLayout, JoinPage } from "./join/JoinPage";
import { Lobby } from "./lobby/Lobby";
import { PauseSheet } from "./play/PauseSheet";
import { soloStages, stageAfterWin } from "./play/soloStages";
import { Table } from "./Table";

interface Props {
  code: string;
  games: Games;
  closesTable: ClosesTable;
}

export function TablePage({ code, games, closesTable }: Props) {
  const client = useTableConnection(code, closesTable);
  usePlayNowOnDevice(client);
  const wasMember = useRef(false);
  const snapshot = client.snapshot.value;
  const me = client.me.value;
  const isMember = me !== null;
  const isKnown = !!snapshot || client.goodbye.value === "no-such-table";
  useEffect(() => {
    // Visiting another table must not make the home page forget the one where the user has a seat.
    if (isKnown && isMember !== (profile.peek().table === code)) {
      profile.change({ table: isMember ? code : "" });
    }
  }, [client, snapshot, isKnown, isMember]);

  useTableEffects(snapshot);
  if (client.goodbye.value) return <DisconnectedPage code={code} reason={client.goodbye.value} />;
  if (!snapshot) return <JoinLayout code={code}>{t("connection.connecting")}</JoinLayout>;
  const { room, play } = snapshot;
  const game = gameOf(games, room);
  if (me === null) {
    return <JoinPage client={client} room={room} Cover={game.Cover} removed={wasMember.current} />;
  }
  wasMember.current = true;
  const table = new Table(client, snapshot, me, game);
  return play ? <Playing table={table} view={play} /> : <Lobby table={table} />;
}

function Playing({ table, view }: ComponentProps<Game<GameName>["Screen"]>) {
  const { game, room } = table;
  const guide = useOpenGuide(table, room.paused);
  const reached = table.stage && table.hasWon && stageAfterWin(room);
  // Here and not in the result, which a player may leave before it shows.
  useEffect(() => void (reached && soloStages.merge({ [room.game]: reached })), [reached]);
  if (guide) return guide;
  return (
    <>
      <game.Screen key={room.games_started} table={table} view={view} />
      {room.paused && (
        <PauseSheet table={table}>
          <GuideLinks table={table} />
        </PauseSheet>
      )}
    </>
  );
}
