import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales";
import type { AnyClient } from "../../net/SocketClient";
import { TableClient } from "../../net/TableClient";
import { banner } from "../../ui/overlays/Notices";

const FAILURES_BEFORE_ADVICE = 4;

function connectionWords(client: AnyClient): string | null {
  const [failures, outage] = [client.failures.value, client.outage.value];
  if (failures === null || client.goodbye.value) return null;
  if (client.isOnDevice) return t("offline.screenWaits");
  if (client.blocked.value) return t("connection.socketBlocked");
  if (outage) return t(`connection.waiting.${outage}`);
  return failures < FAILURES_BEFORE_ADVICE
    ? t("connection.reconnecting")
    : t("connection.stillTrying");
}

/** Shows a banner while the connection is down. Returns a function that stops this. */
export function showBanner(client: AnyClient): () => void {
  const stop = effect(() => {
    banner.value = connectionWords(client);
  });
  return () => {
    stop();
    banner.value = null;
  };
}

/** Closes the client with the component, and shows a banner while its connection is down. */
export function useConnected<Client extends AnyClient>(client: Client): Client {
  useEffect(() => () => client.close(), [client]);
  useEffect(() => showBanner(client), [client]);
  return client;
}

/** A connection to a table for the component's lifetime. */
export function useClient(code: string, token?: string): TableClient {
  return useConnected(useMemo(() => new TableClient(code, token), [code, token]));
}
