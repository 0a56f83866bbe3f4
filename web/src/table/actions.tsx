/** Buttons that every game's screen offers. */

import { useState } from "preact/hooks";
import { text } from "../locales";
import { goTo } from "../net/address";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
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

export function StandInButton({ table, member }: { table: Table; member: number }) {
  if (!table.hasSay) return null;
  return (
    <Button
      kind="teal"
      onClick={() => table.send({ type: "seat-stand-in", member, skill: "steady" })}
    >
      {text()[table.room.game].bots.standIn(table.nameOf(member))}
    </Button>
  );
}

/** For a latecomer. */
export function NextSeatButton({ table }: { table: Table }) {
  const { sitNext, seatedNext } = text().table;
  if (table.hasSeat) return table.mySeats.length > 0 ? null : <p>{seatedNext}</p>;
  if (!table.hasFreeSeat) return <p>{text().refusals["not-seated"]}</p>;
  return (
    <Button kind="teal" onClick={() => table.send({ type: "set-seated", seated: true })}>
      {sitNext}
    </Button>
  );
}

export function AfterGameActions({ table }: { table: Table }) {
  const { table: words, lobby } = text();
  return (
    <>
      <NextSeatButton table={table} />
      {table.isHost ? (
        <div class="button-row">
          <Button kind="primary" onClick={() => table.send({ type: "start" })}>
            {words.again}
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
          <Invite client={table.client} />
          <HomeLink />
        </Sheet>
      )}
    </>
  );
}
