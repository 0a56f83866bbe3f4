import { useSignalEffect } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { text } from "../locales";
import { profile } from "../net/profile";
import { useTableConnection } from "./connection";
import { Doorstep, Farewell, JoinPage } from "./Doorstep";
import type { Game, GameName, Games } from "./game";
import { GuideLinks, useOpenGuide } from "./guides";
import { Lobby } from "./Lobby";
import { PauseSheet } from "./PauseSheet";
import { Table } from "./Table";
import { useTableFeel } from "./useTableFeel";

export function TablePage({ code, games }: { code: string; games: Games }) {
  const client = useTableConnection(code);
  const wasMember = useRef(false);
  useSignalEffect(() => {
    const isMember = client.me.value !== null;
    const isKnown = client.snapshot.value || client.goodbye.value === "no-such-table";
    // A look at another table must not make Home forget the one with a seat.
    if (isKnown && isMember !== (profile.peek().table === code)) {
      profile.change({ table: isMember ? code : "" });
    }
  });

  const snapshot = client.snapshot.value;
  const me = client.me.value;
  useTableFeel(snapshot);
  if (client.goodbye.value) return <Farewell code={code} reason={client.goodbye.value} />;
  if (!snapshot) return <Doorstep code={code}>{text().connection.connecting}</Doorstep>;
  const { room, play } = snapshot;
  // The server sends only views and options of the table's own game.
  const game = games[room.game] as Game<GameName>;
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
