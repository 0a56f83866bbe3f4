import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../../../table/Table";
import type { CallState } from "../calls/CallState";
import type { Hand } from "../hands";
import { Passing } from "../passing/Passing";

/** Passing at a live table, for the length of one round. */
export function usePassing(table: Table, callState?: CallState): Passing {
  const { client } = table;
  const [passing] = useState(() => {
    const hands = computed(() => {
      const play = client.snapshot.value?.play;
      return play?.game === "fringers" ? (play.hands as Hand[]) : [];
    });
    return new Passing(hands, table.mySeats, {
      pass: ({ finger, ring, receiver, target }) =>
        table.send({ type: "pass-ring", finger, ring, receiver, target }),
      toTimer: ({ finger }) => table.send({ type: "ring-to-timer", finger }),
      call: (place) => callState?.tap(place) ?? false,
    });
  });
  useLayoutEffect(
    () => client.onEvent((event) => event.type === "ring-passed" && passing.confirmPass(event)),
    [client, passing],
  );
  return passing;
}
