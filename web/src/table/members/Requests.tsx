/** Requests to the table: a seat for a new device, or the host's role. They never cover a game. */

import { useRef } from "preact/hooks";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { useChange } from "../../ui/hooks/useChange";
import { useWaited } from "../../ui/hooks/useWaited";
import { useBusy } from "../../ui/input/useBusy";
import { notify } from "../../ui/overlays/Notices";
import type { Table } from "../Table";
import "./Requests.css";

/** How long the others wait for a host before they are offered the role. */
const HOST_OFFER_DELAY_MS = 20_000;

export function hasRequests({ client, room, isHost }: Table): boolean {
  return client.seatRequests.value.to_answer.length > 0 || (isHost && room.asks_to_host !== null);
}

/**
 * Notifies the user of a request that is waiting in the menu. Any visitor can ask for any seat, so
 * for seats it does so once a game, and only if the seat's player is away.
 */
export function useRequestNotice(table: Table, areRequestsShown: boolean): void {
  const hasTold = useRef(false);
  const { to_answer } = table.client.seatRequests.value;
  const forSeat = to_answer.some(({ member }) => !table.member(member)?.present);
  const forHost = table.isHost && table.room.asks_to_host !== null;
  useChange((forSeat || forHost) && !areRequestsShown, (wasUnseen) => {
    if (wasUnseen || (hasTold.current && !forHost)) return;
    hasTold.current = true;
    notify(t("table.seeMenu"), "news");
  });
}

/** The oldest request that this person may answer. */
export function Requests({ table }: { table: Table }) {
  const [busy, run] = useBusy();
  const [request] = table.client.seatRequests.value.to_answer;
  const asker = table.isHost ? table.room.asks_to_host : null;
  const answers = (yes: string, no: string, send: (agree: boolean) => Promise<boolean>) => (
    <div class="button-row">
      <Button busy={busy} onClick={() => run(() => send(false))}>
        {no}
      </Button>
      <Button kind="teal" busy={busy} onClick={() => run(() => send(true))}>
        {yes}
      </Button>
    </div>
  );

  if (asker !== null) {
    const answer = (agree: boolean) =>
      table.send(agree ? { type: "hand-over-host", member: asker } : { type: "stay-host" });
    return (
      <div class="request stack" data-occasion={`host ${asker}`}>
        <p role="alert">{t("hostRequest.asks", { name: table.nameOf(asker) })}</p>
        {answers(t("hostRequest.agree"), t("hostRequest.stay"), answer)}
      </div>
    );
  }
  if (!request) return null;
  const { number, member } = request;
  const answer = (agree: boolean) => table.send({ type: "answer-seat-request", number, agree });
  return (
    <div class="request stack" data-occasion={number}>
      <p role="alert">
        {member === table.me
          ? t("seatRequest.asksForYours")
          : t("seatRequest.asks", { name: table.nameOf(member) })}
      </p>
      <strong class="request-number" translate={false}>
        {number}
      </strong>
      {answers(t("seatRequest.agree"), t("seatRequest.refuse"), answer)}
    </div>
  );
}

/** Lets a player ask for the host's role while the table waits for its host. */
export function AskToHost({ table, atOnce }: { table: Table; atOnce?: boolean }) {
  const { host, founder, asks_to_host } = table.room;
  const hasWaited = useWaited(HOST_OFFER_DELAY_MS);
  const isFounder = founder === table.me;
  if (table.isHost || !(isFounder || table.mayAskToHost)) return null;
  if (asks_to_host !== null && !isFounder) {
    return (
      <p class="small-print" role="status">
        {t("hostRequest.pending", { asker: table.nameOf(asks_to_host), host: table.nameOf(host) })}
      </p>
    );
  }
  if (!(hasWaited || atOnce || isFounder)) return null;
  return (
    <Button kind="quiet" icon="crown" onClick={() => table.send({ type: "ask-to-host" })}>
      {isFounder ? t("hostRequest.takeBack") : t("hostRequest.ask")}
    </Button>
  );
}
