import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { text } from "../locales";
import { serverAnswers } from "../net/api";
import { TableClient } from "../net/TableClient";
import { banner } from "../ui/Notices";

const FAILURES_BEFORE_ADVICE = 4;
/** The first answer may come from a server that has only just come back. */
const ANSWERS_BEFORE_BLAME = 2;

/** Whether sockets keep failing while plain requests get through. A browser never says why. */
function useBlocked(client: TableClient) {
  const answers = useSignal(0);
  useSignalEffect(() => {
    if (!client.failures.value) answers.value = 0;
    else {
      serverAnswers().then((yes) => {
        answers.value = yes && client.failures.peek() ? answers.peek() + 1 : 0;
      });
    }
  });
  return () => answers.value >= ANSWERS_BEFORE_BLAME;
}

/** A line to a table for as long as the page is shown, with a banner while it is down. */
export function useClient(code: string, token?: string): TableClient {
  const client = useMemo(() => new TableClient(code, token), [code, token]);
  useEffect(
    () => () => {
      client.close();
      banner.value = null;
    },
    [client],
  );
  const isBlocked = useBlocked(client);
  useSignalEffect(() => {
    const failures = client.failures.value;
    const { reconnecting, stillTrying, socketBlocked } = text().connection;
    if (failures === null || client.goodbye.value) banner.value = null;
    else if (isBlocked()) banner.value = socketBlocked;
    else banner.value = failures < FAILURES_BEFORE_ADVICE ? reconnecting : stillTrying;
  });
  return client;
}
