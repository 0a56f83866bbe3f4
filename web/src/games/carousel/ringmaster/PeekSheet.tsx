import { useState } from "preact/hooks";
import { t } from "../../../locales";
import type { Peek } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/overlays/Sheet";
import { NoAnswer } from "../explorer/NoAnswer";
import { methodWords } from "../ride/method";
import { isTaker, nameAt, optionsOf, type RideProps, setupOf } from "../ride/riders";

function verdict(ride: RideProps, { winner, endless, best_move }: Peek): string {
  const { position, may_take } = ride.view;
  const advice =
    best_move && may_take
      ? ` ${t(`carousel.ringmaster.peeking.best.${best_move}`, { name: nameAt(ride, position) })}`
      : "";
  const outcome =
    winner === null
      ? t(endless ? "carousel.ringmaster.peeking.endless" : "carousel.ringmaster.peeking.nobody")
      : isTaker(ride, winner)
        ? t("carousel.ringmaster.peeking.taker", { position: winner })
        : t("carousel.ringmaster.peeking.player", { name: nameAt(ride, winner), position: winner });
  return outcome + advice;
}

/** Asks a study and not the table, so that no other screen is told. */
function Answer(ride: RideProps) {
  const { moves, claimant } = ride.view;
  const { missed_claim } = optionsOf(ride);
  const question = { setup: setupOf(ride), missed_claim, moves, claim_open: claimant !== null };
  const asked = useStudy("carousel/peek", question);
  // A Taker's move changes no outcome, so the last answer stays valid until the next one comes.
  const shown = asked.answer && { ...asked.answer, ...(!asked.fresh && { best_move: null }) };
  if (!shown) return <NoAnswer asked={asked} />;
  return (
    <p class="ride-prompt" role="status">
      {verdict(ride, shown)}
    </p>
  );
}

/** Who should win gives a hidden star away, so in Work it out the method comes first. */
export function PeekSheet({ onClose, ...ride }: RideProps & { onClose: () => void }) {
  const { working, rings_remaining: rings, rings_held, position: first } = ride.view;
  const [tells, setTells] = useState(!working);
  return (
    <Sheet title={t("carousel.ringmaster.peeking.title")} onClose={onClose}>
      {tells ? (
        <Answer {...ride} />
      ) : (
        <>
          <p class="ride-prompt">{methodWords({ rings, positions: rings_held.length, first })}</p>
          <Button kind="gold" icon="eye" onClick={() => setTells(true)}>
            {t("carousel.ringmaster.peeking.tell")}
          </Button>
        </>
      )}
      <small>{t("carousel.ringmaster.peeking.secret")}</small>
    </Sheet>
  );
}
