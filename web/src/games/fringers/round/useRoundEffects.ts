import { useLayoutEffect } from "preact/hooks";
import type { FringersView } from "../../../net/protocol.gen";
import type { GameEvent } from "../../../net/TableClient";
import { play, playEnding, vibrate } from "../../../sound";
import type { Table } from "../../../table/Table";
import { useChange } from "../../../ui/hooks/useChange";
import { type Hand, hasSettled } from "../hands";
import { soleSeat } from "./stations";

const FAR_AWAY = { volume: 0.4 };

/** A player hears what concerns their own hand. Anybody else, and a shared device, hears the table. */
function react(event: GameEvent, { hands }: FringersView, me: number): void {
  const left = hands[me - 1]?.left;
  switch (event.type) {
    case "cards-revealed":
      play("reveal");
      vibrate(120);
      break;
    case "ring-passed": {
      const fits = hasSettled(hands as Hand[], event);
      const mine = event.receiver === me;
      if (mine || !left) play(fits ? "fit" : "land", mine ? {} : FAR_AWAY);
      if (mine) vibrate(20);
      break;
    }
    case "ring-called":
    case "call-passed-on":
      if ("ring" in event && !event.ring) break;
      if (event.seat === left) {
        play("call");
        vibrate(30, 50, 30);
      } else if (!left || event.seat === me) play("call", FAR_AWAY);
      break;
    case "pass-pointed":
      play("call", event.giver === me ? {} : FAR_AWAY);
      break;
    case "hourglass-turned":
      play("turn");
      break;
    case "cheered":
    case "watcher-cheered":
      play("cheer");
      break;
  }
}

/** The sounds and vibration of a round at a table. */
export function useRoundEffects(table: Table, view: FringersView): void {
  const { client } = table;
  const me = soleSeat(table);
  useLayoutEffect(
    () =>
      client.onEvent((event) => {
        const round = client.snapshot.value?.play;
        if (round?.game === "fringers") react(event, round, me);
      }),
    [client, me],
  );
  const { phase, hands } = view;
  const done = hands.filter((hand) => hand.complete).length;
  const mineIsDone = !!hands[me - 1]?.complete;
  useChange(mineIsDone, () => {
    if (!mineIsDone || phase !== "running") return;
    play("handDone");
    vibrate(40, 40, 120);
  });
  useChange(done, (before) => done > before && phase === "running" && play("handDone", FAR_AWAY));
  useChange(phase, () => (phase === "won" || phase === "lost") && playEnding(phase === "won"));
}
