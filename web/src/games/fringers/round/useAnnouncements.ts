import { useEffect } from "preact/hooks";
import { t } from "../../../locales";
import type { FringersView } from "../../../net/protocol.gen";
import type { GameEvent } from "../../../net/TableClient";
import type { Table } from "../../../table/Table";
import { announce } from "../../../ui/overlays/announce";
import { fingerName, ringName } from "../handWords";
import { soleSeat } from "./stations";

/** Only events at my hand and my neighbour's: announcing every pass would be too much. */
function describe(event: GameEvent, table: Table, view: FringersView): string | undefined {
  const me = soleSeat(table);
  const left = view.hands[me - 1]?.left;
  const ring = ("ring" in event && event.ring && ringName(event.ring)) || "";

  switch (event.type) {
    case "cards-revealed":
      return t("fringers.announcements.go");
    case "hourglass-turned":
      return t("fringers.announcements.turned", { name: table.nameAt(event.seat) });
    case "ring-called":
      if (!ring || (event.seat !== left && event.seat !== me)) return;
      return t("fringers.announcements.calls", {
        name: table.nameAt(event.seat),
        ring,
        finger: fingerName(event.finger),
      });
    case "call-passed-on": {
      const call = view.calls.find((c) => c.seat === event.caller && c.finger === event.finger);
      if (!call || (event.seat !== left && event.seat !== me)) return;
      return t("fringers.announcements.needs", {
        name: table.nameAt(event.seat),
        ring: ringName(call.ring),
      });
    }
    case "pass-pointed":
      if (!table.mySeats.includes(event.giver)) return;
      return t("fringers.announcements.pointed", {
        name: table.nameAt(event.seat),
        ring,
        from: fingerName(event.finger),
        to: fingerName(event.target),
      });
    case "ring-passed": {
      const target = fingerName(event.target);
      if (event.receiver === me) return t("fringers.announcements.got", { ring, finger: target });
      if (left && event.giver !== me) return;
      return t("fringers.announcements.passed", {
        giver: table.nameAt(event.giver),
        ring,
        receiver: table.nameAt(event.receiver),
        finger: target,
      });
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
