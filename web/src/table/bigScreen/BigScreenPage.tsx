import { useState } from "preact/hooks";
import { t } from "../../locales";
import { randomHex } from "../../net/profile";
import { useClient } from "../connection/useClient";
import { useTableEffects } from "../connection/useTableEffects";
import { type Game, type GameName, type Games, gameOf } from "../game";
import { DisconnectedPage, JoinLayout } from "../join/JoinPage";
import { pauseReason } from "../play/PauseSheet";
import { BIG_SCREEN, Table } from "../Table";
import { BigLobby } from "./BigLobby";
import { BigScreenHeader } from "./BigScreenHeader";
import { BigScreenNotice } from "./BigScreenNotice";
import "./BigScreenPage.css";

interface Props {
  code: string;
  games: Games;
  screens: Record<GameName, Game<GameName>["Screen"]>;
}

/** A table on a projector or television. */
export function BigScreenPage({ code, games, screens }: Props) {
  // A fresh token: the browser's own would show that player's card, and mark them as present.
  const [token] = useState(() => randomHex(16));
  const client = useClient(code, token);
  const snapshot = client.snapshot.value;
  useTableEffects(snapshot, true);
  if (client.goodbye.value) return <DisconnectedPage code={code} reason={client.goodbye.value} />;
  if (!snapshot) {
    const words = client.isOnDevice ? t("offline.screenWaits") : t("connection.connecting");
    return <JoinLayout code={code}>{words}</JoinLayout>;
  }
  const { room, play } = snapshot;
  const table = new Table(client, snapshot, BIG_SCREEN, gameOf(games, room));
  const Screen = screens[room.game];
  return (
    <div class="fixed-screen big-screen">
      <BigScreenHeader title={t(`${room.game}.about.title`)} code={t("join.title", { code })} />
      {play ? (
        <Screen key={room.games_started} table={table} view={play} />
      ) : (
        <BigLobby table={table} />
      )}
      {play && room.paused && (
        <BigScreenNotice title={t("table.paused")}>{pauseReason(table)}</BigScreenNotice>
      )}
    </div>
  );
}
