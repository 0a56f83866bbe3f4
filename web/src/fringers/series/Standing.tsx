import { useState } from "preact/hooks";
import { text } from "../../locales";
import type { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Scoreboard } from "./Scoreboard";

/** In the lobby, the series that the next round carries on. */
export function Standing({ table }: { table: Table }) {
  const [asking, setAsking] = useState(false);
  const { startOver, startOverHelp, keepScore } = text().series.lobby;
  if (!table.room.standing) return null;
  return (
    <>
      <Scoreboard series={table.room.standing} />
      {table.isHost && <Button onClick={() => setAsking(true)}>{startOver}</Button>}
      {asking && (
        <Sheet title={startOver} onClose={() => setAsking(false)}>
          <p>{startOverHelp}</p>
          <Button onClick={() => setAsking(false)}>{keepScore}</Button>
          <Button kind="primary" onClick={() => table.send({ type: "start", afresh: true })}>
            {startOver}
          </Button>
        </Sheet>
      )}
    </>
  );
}
