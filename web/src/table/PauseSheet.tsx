import { text } from "../locales";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { StandInButton, StopButton } from "./actions";
import type { Table } from "./Table";

export function PauseSheet({ table }: { table: Table }) {
  const { table: words, lobby } = text();
  const away = table.room.waiting_for.map((id) => table.nameOf(id));
  return (
    <Sheet title={words.paused}>
      <p role="status">{away.length > 0 ? lobby.waitingFor(away) : words.everyoneHere}</p>
      {table.hasSay && (
        <Button
          kind="primary"
          disabled={away.length > 0}
          onClick={() => table.send({ type: "set-paused", paused: false })}
        >
          {words.resume}
        </Button>
      )}
      {table.room.waiting_for.map((member) => (
        <StandInButton key={member} table={table} member={member} />
      ))}
      <StopButton table={table} />
    </Sheet>
  );
}
