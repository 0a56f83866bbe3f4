/** A station is one player's part of the screen. A device that plays several seats has several. */

import { computed } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TableClient } from "../../../net/TableClient";
import type { Table } from "../../../table/Table";
import { CallState } from "../calls/CallState";
import type { Hand } from "../hands";
import { Passing } from "../passing/Passing";

export interface Station {
  /** A watcher has none. */
  seat?: number;
  passing: Passing;
  callState: CallState;
}

export function handsAt(client: TableClient) {
  return computed(() => {
    const play = client.snapshot.value?.play;
    return play?.game === "fringers" ? (play.hands as Hand[]) : [];
  });
}

/** Lets each `Passing` see the table's passes. */
export function useTablePasses(client: TableClient, all: readonly Passing[]): void {
  useLayoutEffect(
    () =>
      client.onEvent((event) => {
        if (event.type === "ring-passed") for (const passing of all) passing.confirmPass(event);
      }),
    [client, ...all],
  );
}

function stationFor(table: Table, seat?: number): Station {
  const callState = new CallState(table.client, seat);
  const passing = new Passing(handsAt(table.client), seat ? [seat] : [], {
    pass: ({ finger, ring, receiver, target }) =>
      table.send({ type: "pass-ring", seat, finger, ring, receiver, target }),
    toTimer: ({ finger }) => table.send({ type: "ring-to-timer", seat, finger }),
    call: (place) => callState.tap(place),
  });
  return { seat, passing, callState };
}

/** For the length of one round. Each holds a ring of its own, so that all can pass at once. */
export function useStations(table: Table): [Station, ...Station[]] {
  const [stations] = useState((): [Station, ...Station[]] => {
    const [first, ...others] = table.mySeats;
    return [stationFor(table, first), ...others.map((seat) => stationFor(table, seat))];
  });
  useTablePasses(
    table.client,
    stations.map(({ passing }) => passing),
  );
  return stations;
}

/** The seat that is "you". 0 for a watcher, and on a device that several players share. */
export function soleSeat({ mySeats }: Table): number {
  return mySeats.length === 1 ? (mySeats[0] ?? 0) : 0;
}
