import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales";
import type { Cheered, WatcherCheered } from "../../../net/protocol.gen";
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

/** For watchers, and players who have finished. A short pause after each cheer limits the distraction. */
export function CheerButtons({ table }: { table: Table }) {
  const [resting, setResting] = useState(false);
  function send(cheer: Cheered["cheer"]) {
    if (resting) return;
    setResting(true);
    setTimeout(() => setResting(false), REST_MS);
    // A refusal needs no words: the round is over, or another watcher has just cheered.
    table.client.send({ type: "cheer", cheer });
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
  const [shown, setShown] = useState<readonly (Cheered | WatcherCheered)[]>([]);
  useEffect(
    () =>
      client.onEvent((event) => {
        if (event.type !== "cheered" && event.type !== "watcher-cheered") return;
        setShown((all) => [...all, event].slice(-MAX_SHOWN));
        setTimeout(() => setShown((all) => all.filter((other) => other !== event)), SHOWN_MS);
      }),
    [client],
  );
  const { lineup = [], members = [] } = client.snapshot.value?.room ?? {};
  const cheerer = (event: Cheered | WatcherCheered) =>
    "seat" in event ? lineup[event.seat - 1] : members.find(({ id }) => id === event.member);
  return (
    <div class="cheers" role="status">
      {shown.map((event) => (
        <p key={event}>
          <CheerIcon cheer={event.cheer} />
          <Name>{cheerer(event)?.name ?? ""}</Name>
          <b>{t(`fringers.cheers.${event.cheer}`)}</b>
        </p>
      ))}
    </div>
  );
}
