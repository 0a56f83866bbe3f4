import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { Cheered } from "../../../net/protocol.gen";
import type { TableClient } from "../../../net/TableClient";
import type { Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { CheerIcon } from "./CheerIcon";
import "./Cheers.css";

const CHEERS = ["go", "bravo", "hurry"] as const;
const SHOWN_MS = 1800;
const REST_MS = 1000;
const MAX_SHOWN = 3;

/** For players who have finished. A short pause after each cheer limits the distraction. */
export function CheerButtons({ table }: { table: Table }) {
  const [resting, setResting] = useState(false);
  function send(cheer: Cheered["cheer"]) {
    if (resting) return;
    setResting(true);
    setTimeout(() => setResting(false), REST_MS);
    table.send({ type: "cheer", cheer });
  }
  return (
    <div class="button-row cheer-buttons">
      {CHEERS.map((cheer) => (
        <Button key={cheer} onClick={() => send(cheer)}>
          <CheerIcon cheer={cheer} />
          {t(`fringers.cheers.${cheer}`)}
        </Button>
      ))}
    </div>
  );
}

/** Cheers float by at the edge of the screen, and let touches through. */
export function Cheers({ client }: { client: TableClient }) {
  const [shown, setShown] = useState<readonly Cheered[]>([]);
  useEffect(
    () =>
      client.onEvent((event) => {
        if (event.type !== "cheered") return;
        setShown((all) => [...all, event].slice(-MAX_SHOWN));
        setTimeout(() => setShown((all) => all.filter((other) => other !== event)), SHOWN_MS);
      }),
    [client],
  );
  const lineup = client.snapshot.value?.room.lineup ?? [];
  return (
    <div class="cheers" role="status">
      {shown.map((event) => (
        <p key={event}>
          <CheerIcon cheer={event.cheer} />
          <Name>{lineup[event.seat - 1]?.name ?? ""}</Name>
          <b>{t(`fringers.cheers.${event.cheer}`)}</b>
        </p>
      ))}
    </div>
  );
}
