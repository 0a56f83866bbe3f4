/** Buttons that every game's screen offers. */

import { useState } from "preact/hooks";
import { goTo } from "../browser/address";
import { text } from "../locales";
import type { MemberView } from "../net/protocol.gen";
import { Button } from "../ui/Button";
import { Preferences } from "../ui/Preferences";
import { Sheet } from "../ui/Sheet";
import { useDelayed } from "../ui/useDelayed";
import { Invite } from "./Invite";
import type { Table } from "./Table";

export function HomeLink() {
  return (
    <Button kind="quiet" onClick={() => goTo("")}>
      {text().connection.home}
    </Button>
  );
}

export function StopButton({ table }: { table: Table }) {
  if (!table.isHost) return null;
  return (
    <Button onClick={() => table.send({ type: "return-to-lobby" })}>{text().table.stop}</Button>
  );
}

const RELOAD_MS = 2500;

function StandInButton({ table, member }: { table: Table; member: number }) {
  return (
    <Button
      kind="teal"
      onClick={() => table.send({ type: "seat-stand-in", member, skill: "steady" })}
    >
      {text()[table.room.game].bots.standIn(table.nameOf(member))}
    </Button>
  );
}

/** One for each of these players who is away for longer than a reload takes. */
export function StandInButtons({ table, players }: { table: Table; players: MemberView[] }) {
  const away = players.filter((player) => !player.present && !player.stand_in);
  const lasting = useDelayed(away.length > 0, RELOAD_MS);
  if (!table.hasSay || !lasting) return null;
  return away.map(({ id }) => <StandInButton key={id} table={table} member={id} />);
}

/** For a latecomer. */
export function NextSeatButton({ table }: { table: Table }) {
  const { sitNext, seatedNext } = text().table;
  if (table.isBigScreen) return null;
  if (table.hasSeat) return table.mySeats.length > 0 ? null : <p>{seatedNext}</p>;
  if (!table.hasFreeSeat) return <p>{text().refusals["not-seated"]}</p>;
  return (
    <Button kind="teal" onClick={() => table.send({ type: "set-seated", seated: true })}>
      {sitNext}
    </Button>
  );
}

interface AfterGameProps {
  table: Table;
  /** In place of a plain rematch. */
  next?: { words: string; start: () => void };
}

export function AfterGameActions({ table, next }: AfterGameProps) {
  const { table: words, lobby } = text();
  return (
    <>
      <NextSeatButton table={table} />
      <StandInButtons table={table} players={table.seated} />
      {table.isHost ? (
        <div class="button-row">
          <Button kind="primary" onClick={next?.start ?? (() => table.send({ type: "start" }))}>
            {next?.words ?? words.again}
          </Button>
          <Button onClick={() => table.send({ type: "return-to-lobby" })}>{words.toLobby}</Button>
        </div>
      ) : (
        <p class="small-print">{lobby.hostStarts(table.nameOf(table.room.host))}</p>
      )}
    </>
  );
}

export function TableMenu({ table, running }: { table: Table; running: boolean }) {
  const [open, setOpen] = useState(false);
  const { table: words, join } = text();

  function pause() {
    setOpen(false);
    table.send({ type: "set-paused", paused: true });
  }

  return (
    <>
      <Button icon="menu" label={words.menu} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={join.title(table.client.code)} onClose={() => setOpen(false)}>
          {running && table.hasSay && (
            <Button kind="teal" onClick={pause}>
              {words.pause}
            </Button>
          )}
          {running && <StopButton table={table} />}
          <Preferences />
          <Invite client={table.client} />
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
