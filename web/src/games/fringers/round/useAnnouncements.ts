import { useEffect } from "preact/hooks";
import { text } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import type { GameEvent } from "../../../net/TableClient";
import type { Table } from "../../../table/Table";
import { announce } from "../../../ui/overlays/announce";

/** Only events at my hand and my neighbour's: announcing every pass would be too much. */
function describe(event: GameEvent, table: Table, view: FringersView): string | undefined {
  const { rings, fingers } = text().fringers;
  const words = text().talk.spoken;
  const [me = 0] = table.mySeats;
  const left = view.hands[me - 1]?.left;
  const ring = ("ring" in event && event.ring && rings[event.ring]) || "";
  const finger = (number: number) => fingers[number - 1] ?? "";
  switch (event.type) {
    case "cards-revealed":
      return words.go;
    case "hourglass-turned":
      return words.turned(table.nameAt(event.seat));
    case "ring-called":
      if (!ring || (event.seat !== left && event.seat !== me)) return;
      return words.calls(table.nameAt(event.seat), ring, finger(event.finger));
    case "call-passed-on": {
      const call = view.calls.find((c) => c.seat === event.caller && c.finger === event.finger);
      if (!call || (event.seat !== left && event.seat !== me)) return;
      return words.needs(table.nameAt(event.seat), rings[call.ring] ?? "");
    }
    case "ring-passed": {
      const target = finger(event.target);
      if (event.receiver === me) return words.got(ring, target);
      if (left && event.giver !== me) return;
      return words.passed(table.nameAt(event.giver), ring, table.nameAt(event.receiver), target);
    }
  }
}

/** Tells a screen reader what happens in a round. */
export function useAnnouncements(table: Table): void {
  const { client } = table;
  useEffect(
    () =>
      client.onEvent((event) => {
        const play = client.snapshot.value?.play;
        const words = play?.game === "fringers" && describe(event, table, play);
        if (words) announce(words);
      }),
    [client],
  );
}
