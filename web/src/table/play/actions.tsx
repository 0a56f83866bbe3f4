/** Buttons that every game's screen offers. */

import { useState } from "preact/hooks";
import { t } from "../../locales";
import { allOf } from "../../locales/format";
import type { MemberView } from "../../net/protocol.gen";
import { Button } from "../../ui/controls/Button";
import { Toggle } from "../../ui/controls/fields";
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
import { SoloActions } from "./SoloActions";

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
  if (table.gathering) return table.gathering.menu;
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
  // A class's rides are chosen so that a child can beat the novice.
  const skill = table.gathering && !table.game.isTimed ? "novice" : "steady";
  return (
    <Button kind="teal" onClick={() => table.send({ type: "seat-stand-in", member, skill })}>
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
  const { by_turns, next_in } = table.room;
  if (table.hasSeat || (by_turns && next_in?.includes(table.me))) {
    return table.mySeats.length > 0 ? null : <p>{t("table.seatedNext")}</p>;
  }
  if (!table.hasFreeSeat) return <p>{t("refusals.not-seated")}</p>;
  return (
    <Button kind="teal" onClick={() => table.send({ type: "set-seated", seated: true })}>
      {t("table.sitNext")}
    </Button>
  );
}

/** At a full table: the host lets watchers in by turns, and each watcher may decline. */
function Turns({ table }: { table: Table }) {
  const { by_turns = false, next_in = [] } = table.room;
  const [, run] = useBusy();
  if (table.isBigScreen || table.client.isOnDevice) return null;
  return (
    <>
      {table.isHost && next_in.length > 0 && (
        <Toggle
          label={t("table.byTurns")}
          help={t("table.nextIn", { names: allOf(next_in.map((id) => table.nameOf(id))) })}
          value={by_turns}
          onChange={(by_turns) => run(() => table.send({ type: "set-by-turns", by_turns }))}
        />
      )}
      {by_turns && !table.hasSeat && (
        <Toggle
          label={t("table.takesTurns")}
          value={table.member(table.me)?.takes_turns ?? true}
          onChange={(takes_turns) =>
            run(() => table.send({ type: "set-takes-turns", takes_turns }))
          }
        />
      )}
    </>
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
  if (table.gathering) return table.gathering.afterGame;
  return (
    <>
      <Requests table={table} />
      <NextSeatButton table={table} />
      <Turns table={table} />
      <StandInButtons table={table} players={table.seated} />
      {table.stage ? (
        <SoloActions table={table} stage={table.stage} />
      ) : table.isHost ? (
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

  // The menu would hide the hands while the sand runs, and nobody else is held up.
  const pausesAtOnce = running && table.game.isTimed && table.stage && !isAsked;

  async function pause() {
    if (await table.send({ type: "set-paused", paused: true })) setOpen(false);
  }

  return (
    <>
      <Button
        icon="menu"
        label={isAsked ? t("table.menuAsked") : t("table.menu")}
        onClick={pausesAtOnce ? pause : () => setOpen(true)}
      >
        {isAsked && <span class="request-dot" />}
      </Button>
      {open && (
        <Sheet title={table.title} onClose={() => setOpen(false)}>
          <Requests table={table} />
          {running && table.mayControl && (table.game.isTimed || !table.gathering) && (
            <Button kind="teal" onClick={pause}>
              {t("table.pause")}
            </Button>
          )}
          <TableActions table={table} />
          <SettingsFields />
          {!table.gathering && <Invite client={table.client} />}
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
