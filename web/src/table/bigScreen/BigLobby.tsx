import { text } from "../../locales";
import { Invite } from "../join/Invite";
import { lobbyStatus } from "../lobby/Lobby";
import { SeatCircle } from "../lobby/SeatCircle";
import type { Table } from "../Table";

export function BigLobby({ table }: { table: Table }) {
  const { join, screen, refusals } = text();
  const { room, client, game } = table;
  const watchers = room.members.filter(({ id }) => !room.seats.includes(id));
  return (
    <main class="big-lobby">
      <div class="panel stack">
        <h2>{room.locked ? refusals.locked : screen.joinIn}</h2>
        {room.locked ? <game.Cover /> : <Invite client={client} bare />}
      </div>
      <div class="big-seats">
        <SeatCircle table={table}>
          <span>{join.code}</span>
          <strong class="table-code" translate={false}>
            {client.code}
          </strong>
        </SeatCircle>
      </div>
      <p class="big-status" role="status">
        {lobbyStatus(table)}
        {watchers.length > 0 && <small> · {screen.watching(watchers.length)}</small>}
      </p>
    </main>
  );
}
