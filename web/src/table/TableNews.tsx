import { useEffect, useState } from "preact/hooks";
import { goTo, route } from "../browser/address";
import { text } from "../locales";
import type { TableClient } from "../net/TableClient";
import { play } from "../sound";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { useWaited } from "../ui/useWaited";
import { followVisit, tableLeftOpen } from "./connection";
import { newsFor } from "./news";

/** How long a host may read in peace, although only they can start the next game. */
const HOST_READS_MS = 30_000;

/** Above every page: calls back somebody who has left their table's page to read. */
export function TableNews() {
  const path = route.value;
  useEffect(() => followVisit(path), [path]);
  const client = tableLeftOpen.value;
  return client && <NewsSheet key={client.code} client={client} />;
}

function NewsSheet({ client }: { client: TableClient }) {
  const { table: words, home } = text();
  const [snapshot, me] = [client.snapshot.value, client.me.value];
  const isAsked = client.seatRequests.value.to_answer.length > 0;
  const news = snapshot && me !== null ? newsFor(me, snapshot, isAsked) : null;
  const occasion = `${news} ${snapshot?.room.games_started} ${snapshot?.room.asks_to_host}`;
  const hasLasted = useWaited(HOST_READS_MS, occasion);
  const [dismissed, dismiss] = useState("");
  const isShown =
    news !== null && occasion !== dismissed && (news !== "yours-to-start" || hasLasted);
  useEffect(() => void (isShown && play("call")), [isShown]);
  if (!isShown) return null;
  return (
    <Sheet
      title={news === "started" ? words.newGame : words.othersWait}
      onClose={() => dismiss(occasion)}
    >
      <Button kind="primary" onClick={() => goTo(`t/${client.code}`)}>
        {home.backTo(client.code)}
      </Button>
    </Sheet>
  );
}
