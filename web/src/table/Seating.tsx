import { useState } from "preact/hooks";
import { text } from "../locales";
import { Button } from "../ui/Button";
import { Name } from "../ui/Name";
import { Sheet } from "../ui/Sheet";
import { StandInButtons } from "./actions";
import { BotSheet } from "./BotSheet";
import { Invite } from "./Invite";
import { NameForm } from "./NameForm";
import { SeatCircle } from "./SeatCircle";
import type { Table } from "./Table";

export function Seating({ table }: { table: Table }) {
  const [chosen, choose] = useState<number>();
  const [sheet, setSheet] = useState<"invite" | "guest" | "bot" | "rename">();
  const closeSheet = () => setSheet(undefined);
  const words = text();
  const { lobby, join } = words;
  const { room, client } = table;
  const watchers = room.members.filter((member) => !room.seats.includes(member.id));
  const toggle = (member: number) => choose(member === chosen ? undefined : member);

  const sendName = (type: "add-guest" | "rename") => async (name: string) => {
    if (await table.send({ type, name })) closeSheet();
  };

  return (
    <section class="stack" aria-label={lobby.seats}>
      <SeatCircle table={table} chosen={chosen} onChoose={toggle}>
        <span>{join.code}</span>
        <strong class="table-code">{client.code}</strong>
        <Button icon="qr" onClick={() => setSheet("invite")}>
          {lobby.invite}
        </Button>
      </SeatCircle>
      {chosen !== undefined && table.member(chosen) ? (
        <MemberActions table={table} member={chosen} onRename={() => setSheet("rename")} />
      ) : (
        <p class="small-print">
          {words[room.game].seatHint} {table.isHost && room.members.length > 1 && lobby.arrange}
        </p>
      )}
      <StandInButtons table={table} players={table.seated} />
      {table.isHost && table.hasFreeSeat && (
        <Button icon="plus" onClick={() => setSheet("bot")}>
          {words[room.game].bots.add}
        </Button>
      )}
      {table.game.sharesPhones && table.hasFreeSeat && (
        <Button icon="plus" onClick={() => setSheet("guest")}>
          {lobby.addGuest}
        </Button>
      )}
      {watchers.length > 0 && (
        <div class="watchers">
          {lobby.watching}
          {watchers.map(({ id, name }) => (
            <button key={id} type="button" disabled={!table.isHost} onClick={() => toggle(id)}>
              <Name>{name}</Name>
            </button>
          ))}
        </div>
      )}
      <div class="panel lobby-invite">
        <Invite client={client} />
      </div>
      {sheet === "invite" && (
        <Sheet title={join.title(client.code)} onClose={closeSheet}>
          <Invite client={client} />
        </Sheet>
      )}
      {sheet === "bot" && <BotSheet table={table} onClose={closeSheet} />}
      {sheet === "rename" && (
        <Sheet title={lobby.rename} onClose={closeSheet}>
          <NameForm action={lobby.save} remember onSubmit={sendName("rename")} />
        </Sheet>
      )}
      {sheet === "guest" && (
        <Sheet title={lobby.addGuest} onClose={closeSheet}>
          <NameForm action={lobby.add} label={lobby.guestName} onSubmit={sendName("add-guest")} />
        </Sheet>
      )}
    </section>
  );
}

interface MemberActionsProps {
  table: Table;
  member: number;
  onRename: () => void;
}

function MemberActions({ table, member, onRename }: MemberActionsProps) {
  const { lobby } = text();
  const { seats } = table.room;
  const mayMove = table.isHost && seats.includes(member) && seats.length > 1;

  function move(steps: number) {
    const other = seats.at((seats.indexOf(member) + steps) % seats.length) ?? member;
    const swapped = seats.map((id) => (id === member ? other : id === other ? member : id));
    table.send({ type: "order-seats", seats: swapped });
  }

  return (
    <div class="button-row">
      {mayMove && (
        <>
          <Button icon="back" onClick={() => move(-1)}>
            {lobby.moveBack}
          </Button>
          <Button icon="forward" onClick={() => move(1)}>
            {lobby.moveOn}
          </Button>
        </>
      )}
      {member === table.me ? (
        <Button onClick={onRename}>{lobby.rename}</Button>
      ) : (
        <Button icon="close" onClick={() => table.send({ type: "remove", member })}>
          {lobby.remove(table.nameOf(member))}
        </Button>
      )}
    </div>
  );
}
