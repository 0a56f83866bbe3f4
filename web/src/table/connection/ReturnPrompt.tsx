import { useEffect, useState } from "preact/hooks";
import { currentPath, goTo } from "../../browser/address";
import { t } from "../../locales";
import type { TableClient } from "../../net/TableClient";
import { play } from "../../sound";
import { Button } from "../../ui/controls/Button";
import { useWaited } from "../../ui/hooks/useWaited";
import { Sheet } from "../../ui/overlays/Sheet";
import type { Games } from "../game";
import { type ClosesTable, syncOpenTable, tableLeftOpen } from "./openTable";
import { returnReason } from "./returnReason";

/** How long a host may stay on another page before being asked to start the next game. */
const HOST_PROMPT_DELAY_MS = 30_000;

/** Rendered above every page: asks a member who is on another page to return to their table. */
export function ReturnPrompt({ games, closesTable }: { games: Games; closesTable: ClosesTable }) {
  const path = currentPath.value;
  useEffect(() => syncOpenTable(path, closesTable), [path]);
  const client = tableLeftOpen.value;
  return client && <ReturnSheet key={client.code} client={client} games={games} />;
}

function ReturnSheet({ client, games }: { client: TableClient; games: Games }) {
  const [snapshot, me] = [client.snapshot.value, client.me.value];
  const isAsked = client.seatRequests.value.to_answer.length > 0;
  const reason = snapshot && me !== null ? returnReason(me, snapshot, isAsked, games) : null;
  const occasion = `${reason} ${snapshot?.room.games_started} ${snapshot?.room.asks_to_host}`;
  const hasLasted = useWaited(HOST_PROMPT_DELAY_MS, occasion);
  const [dismissed, dismiss] = useState("");
  const isShown =
    reason !== null && occasion !== dismissed && (reason !== "yours-to-start" || hasLasted);
  useEffect(() => void (isShown && play("call")), [isShown]);
  if (!isShown) return null;
  return (
    <Sheet
      title={reason === "started" ? t("table.newGame") : t("table.othersWait")}
      onClose={() => dismiss(occasion)}
    >
      <Button kind="primary" onClick={() => goTo(`t/${client.code}`)}>
        {t("home.backTo", { code: client.code })}
      </Button>
    </Sheet>
  );
}
