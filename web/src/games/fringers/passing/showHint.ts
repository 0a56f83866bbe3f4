import { text } from "../../../locales";
import type { FringersHint } from "../../../net/protocol.gen";
import { notify } from "../../../ui/overlays/Notices";
import type { Passing } from "./Passing";

/** Lifts the ring and lights its one finger, so that a single tap follows the hint. */
export function showHint(hint: FringersHint, passing: Passing, nameAt: (seat: number) => string) {
  const { hints, rings } = text().fringers;
  const { giver, finger, receiver, target } = hint;
  const ring = rings[hint.ring] ?? hint.ring;
  if (!passing.mySeats.includes(giver)) {
    passing.putBack();
    notify(hints.wait(nameAt(giver), ring), "news");
    return;
  }
  const to = receiver && target ? { seat: receiver, finger: target } : null;
  if (passing.suggest({ seat: giver, finger }, hint.ring, to)) {
    notify(hints.reasons[hint.reason](ring, nameAt(receiver ?? giver)), "news");
  } else notify(text().refusals["ring-changed"]);
}
