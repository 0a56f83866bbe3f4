import { useState } from "preact/hooks";
import { BIG_SCREENS } from "../../bigScreens";
import type { PageProps } from "../../browser/address";
import { GAMES } from "../../games";
import { text } from "../../locales";
import { randomHex } from "../../net/profile";
import { Doorstep, Farewell } from "../../table/Doorstep";
import type { Game, GameName } from "../../table/game";
import { pauseReason } from "../../table/PauseSheet";
import { BigLobby } from "../../table/screen/BigLobby";
import { Marquee } from "../../table/screen/Marquee";
import { Placard } from "../../table/screen/Placard";
import { BIG_SCREEN, Table } from "../../table/Table";
import { useClient } from "../../table/useClient";
import { useTableFeel } from "../../table/useTableFeel";
import "../../table/screen/BigScreen.css";

/** A table for a whole room to look at. */
export default function BigScreen({ code }: PageProps) {
  // A stranger's token: in a player's browser it must not show their card, or keep them present.
  const [token] = useState(() => randomHex(16));
  const client = useClient(code, token);
  const snapshot = client.snapshot.value;
  useTableFeel(snapshot, true);
  if (client.goodbye.value) return <Farewell code={code} reason={client.goodbye.value} />;
  if (!snapshot) return <Doorstep code={code}>{text().connection.connecting}</Doorstep>;
  const { room, play } = snapshot;
  const table = new Table(client, snapshot, BIG_SCREEN, GAMES[room.game] as Game<GameName>);
  const Screen = BIG_SCREENS[room.game] as Game<GameName>["Screen"];
  return (
    <div class="fixed-screen big-screen">
      <Marquee table={table} />
      {play ? (
        <Screen key={room.games_started} table={table} view={play} />
      ) : (
        <BigLobby table={table} />
      )}
      {play && room.paused && <Placard title={text().table.paused}>{pauseReason(table)}</Placard>}
    </div>
  );
}
