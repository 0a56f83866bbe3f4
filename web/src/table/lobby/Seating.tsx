import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/overlays/Sheet";
import { Invite } from "../join/Invite";
import { NameForm } from "../join/NameForm";
import { MemberActions, MemberChips } from "../members/MemberActions";
import { AskToHost } from "../members/Requests";
import { StandInButtons } from "../play/actions";
import type { Table } from "../Table";
import { useSeatsOnThisDevice } from "../useSeatsOnThisDevice";
import { BotSheet } from "./BotSheet";
import { SeatCircle } from "./SeatCircle";
import { TableCode } from "./TableCode";

export function Seating({ table }: { table: Table }) {
  const [chosen, choose] = useState<number>();
  const [sheet, setSheet] = useState<"invite" | "guest" | "bot">();
  const closeSheet = () => setSheet(undefined);
  const { room, client } = table;
  const watchers = room.members.filter((member) => !room.seats.includes(member.id));
  const sharing = table.seated.filter((player) => table.plays(player)).length;
  const mayShare = useSeatsOnThisDevice(table.game.seatsOnOneDevice);
  const toggle = (id: number) => choose(id === chosen ? undefined : id);
  const member = room.members.find(({ id }) => id === chosen);

  async function addGuest(name: string) {
    if (await table.send({ type: "add-guest", name })) closeSheet();
  }

  return (
    <section class="stack" aria-label={t("lobby.seats")} data-occasion={chosen ?? 0}>
      <SeatCircle table={table} chosen={chosen} onChoose={toggle}>
        <TableCode client={client} />
        <Button icon="qr" onClick={() => setSheet("invite")}>
          {t("lobby.invite")}
        </Button>
      </SeatCircle>
      {member && (table.isHost || table.plays(member)) ? (
        <MemberActions table={table} member={member} />
      ) : (
        <p class="small-print">
          {t(`${room.game}.seatHint`)}{" "}
          {table.isHost && room.members.length > 1 && t("lobby.arrange")}
        </p>
      )}
      <StandInButtons table={table} players={table.seated} />
      <AskToHost table={table} />
      {table.isHost && table.hasFreeSeat && (
        <Button icon="plus" onClick={() => setSheet("bot")}>
          {t(`${room.game}.bots.add`)}
        </Button>
      )}
      {sharing < mayShare && table.hasFreeSeat && (
        <Button icon="plus" onClick={() => setSheet("guest")}>
          {t("lobby.addGuest")}
        </Button>
      )}
      {watchers.length > 0 && (
        <div class="member-chips">
          {t("lobby.watching")}
          <MemberChips
            members={watchers}
            chosen={chosen}
            onChoose={table.isHost ? toggle : undefined}
          />
        </div>
      )}
      <div class="panel lobby-invite">
        <Invite client={client} />
      </div>
      {sheet === "invite" && (
        <Sheet title={t("join.title", { code: client.code })} onClose={closeSheet}>
          <Invite client={client} />
        </Sheet>
      )}
      {sheet === "bot" && <BotSheet table={table} onClose={closeSheet} />}
      {sheet === "guest" && (
        <Sheet title={t("lobby.addGuest")} onClose={closeSheet}>
          <NameForm action={t("lobby.add")} label={t("lobby.guestName")} onSubmit={addGuest} />
        </Sheet>
      )}
    </section>
  );
}
