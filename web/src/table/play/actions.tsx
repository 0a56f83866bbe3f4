/** Buttons that every game's screen offers. */

import { useState } from "preact/hooks";
import { t } from "../../locales";
import type { MemberView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { HomeLink } from "../../ui/controls/HomeLink";
import { useDelayed } from "../../ui/hooks/useDelayed";
import { useBusy } from "../../ui/input/useBusy";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { Sheet } from "../../ui/overlays/Sheet";
import { SettingsFields } from "../../ui/settings/Settings";
import { AskForSeat } from "../join/AskForSeat";
import { Invite } from "../join/Invite";
import { PlayersButton } from "../members/MemberActions";
import { AskToHost, hasRequests, Requests, useRequestNotice } from "../members/Requests";
import { isMissing, type Table } from "../Table";

function StopButton({ table }: { table: Table }) {
  const confirm = useConfirm();

  async function stopGame() {
    const question = {
      title: t("table.stopAsk"),
      loss: t("table.stopLoss"),
      yes: t("table.stopYes"),
    };
    if (await confirm(question)) {
      await table.send({ type: "return-to-lobby" });
    }
  }

  return <Button onClick={stopGame}>{t("table.stop")}</Button>;
}

/** In a game's menu and in its pause: what the host, a player or a watcher can do about the table. */
export function TableActions({ table }: { table: Table }) {
  const { client, room } = table;
  const isRace = table.game.isTimed && table.isRunning && !room.paused;
  return (
    <>
      {table.isHost && (
        <div class="button-row">
          <PlayersButton table={table} />
          {table.isRunning && <StopButton table={table} />}
        </div>
      )}
      {!isRace && <AskToHost table={table} atOnce={!room.paused} />}
      {!table.mayControl && <AskForSeat client={client} room={room} />}
    </>
  );
}

const RELOAD_MS = 2500;

function StandInButton({ table, member }: { table: Table; member: number }) {
  return (
    <Button
      kind="teal"
      onClick={() => table.send({ type: "seat-stand-in", member, skill: "steady" })}
    >
      {t(`${table.room.game}.bots.standIn`, { name: table.nameOf(member) })}
    </Button>
  );
}

/** One for each of these players who is away for longer than a reload takes. */
export function StandInButtons({ table, players }: { table: Table; players: MemberView[] }) {
  const away = players.filter(isMissing);
  const lasting = useDelayed(away.length > 0, RELOAD_MS);
  if (!table.mayControl || !lasting) return null;
  return away.map(({ id }) => <StandInButton key={id} table={table} member={id} />);
}

/** Lets a latecomer take a seat for the next game. */
export function NextSeatButton({ table }: { table: Table }) {
  if (table.isBigScreen) return null;
  if (table.hasSeat) return table.mySeats.length > 0 ? null : <p>{t("table.seatedNext")}</p>;
  if (!table.hasFreeSeat) return <p>{t("refusals.not-seated")}</p>;
  return (
    <Button kind="teal" onClick={() => table.send({ type: "set-seated", seated: true })}>
      {t("table.sitNext")}
    </Button>
  );
}

interface AfterGameProps {
  table: Table;
  /** In place of a plain rematch. */
  next?: { words: string; start: () => unknown };
}

export function AfterGameActions({ table, next }: AfterGameProps) {
  const [busy, run] = useBusy();
  const start = next?.start ?? (() => table.send({ type: "start" }));
  const toLobby = () => table.send({ type: "return-to-lobby" });
  return (
    <>
      <Requests table={table} />
      <NextSeatButton table={table} />
      <StandInButtons table={table} players={table.seated} />
      {table.isHost ? (
        <div class="button-row">
          <Button kind="primary" busy={busy} onClick={() => run(start)}>
            {next?.words ?? t("table.again")}
          </Button>
          <Button busy={busy} onClick={() => run(toLobby)}>
            {t("table.toLobby")}
          </Button>
        </div>
      ) : (
        <p class="small-print">{t("lobby.hostStarts", { name: table.nameOf(table.room.host) })}</p>
      )}
      <AskToHost table={table} />
    </>
  );
}

export function TableMenu({ table, running }: { table: Table; running: boolean }) {
  const [open, setOpen] = useState(false);
  const isAsked = hasRequests(table);
  useRequestNotice(table, open || !running || table.room.paused);

  async function pause() {
    if (await table.send({ type: "set-paused", paused: true })) setOpen(false);
  }

  return (
    <>
      <Button
        icon="menu"
        label={isAsked ? t("table.menuAsked") : t("table.menu")}
        onClick={() => setOpen(true)}
      >
        {isAsked && <span class="request-dot" />}
      </Button>
      {open && (
        <Sheet title={t("join.title", { code: table.client.code })} onClose={() => setOpen(false)}>
          <Requests table={table} />
          {running && table.mayControl && (
            <Button kind="teal" onClick={pause}>
              {t("table.pause")}
            </Button>
          )}
          <TableActions table={table} />
          <SettingsFields />
          <Invite client={table.client} />
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
