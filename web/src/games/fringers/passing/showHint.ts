import { t } from "../../../locales";
import type { FringersHint } from "../../../net/protocol.gen";
import { notify } from "../../../ui/overlays/Notices";
import { ringName } from "../handWords";
import type { Passing } from "./Passing";

/** Lifts the ring and lights its one finger, so that a single tap follows the hint. */
export function showHint(hint: FringersHint, passing: Passing, nameAt: (seat: number) => string) {
  const { giver, finger, receiver, target } = hint;
  const ring = ringName(hint.ring);
  if (!passing.mySeats.includes(giver)) {
    passing.putBack();
    notify(t("fringers.hints.wait", { name: nameAt(giver), ring }), "news");
    return;
  }
  const to = receiver && target ? { seat: receiver, finger: target } : null;
  if (passing.suggest({ seat: giver, finger }, hint.ring, to)) {
    notify(
      t(`fringers.hints.reasons.${hint.reason}`, { ring, name: nameAt(receiver ?? giver) }),
      "news",
    );
  } else notify(t("refusals.ring-changed"));
}
