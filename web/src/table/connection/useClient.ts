import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales";
import type { AnyClient } from "../../net/SocketClient";
import { TableClient } from "../../net/TableClient";
import { banner } from "../../ui/overlays/Notices";

const FAILURES_BEFORE_ADVICE = 4;

/** Shows a banner while the connection is down. Returns a function that stops this. */
export function showBanner(client: AnyClient): () => void {
  const stop = effect(() => {
    const failures = client.failures.value;
    if (failures === null || client.goodbye.value) banner.value = null;
    else if (client.isOnDevice) banner.value = t("offline.screenWaits");
    else if (client.blocked.value) banner.value = t("connection.socketBlocked");
    else
      banner.value =
        failures < FAILURES_BEFORE_ADVICE
          ? t("connection.reconnecting")
          : t("connection.stillTrying");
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
