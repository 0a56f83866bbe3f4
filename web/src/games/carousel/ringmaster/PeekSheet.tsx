import { ringmasterText } from "../../../locales/ringmaster";
import type { Peek } from "../../../net/protocol.gen";
import { useStudy } from "../../../net/useStudy";
import { Sheet } from "../../../ui/overlays/Sheet";
import { NoAnswer } from "../explorer/NoAnswer";
import { isTaker, nameAt, optionsOf, type RideProps, setupOf } from "../ride/riders";

function verdict(ride: RideProps, { winner, endless, best_move }: Peek): string {
  const words = ringmasterText().peeking;
  const { position, may_take } = ride.view;
  const advice = best_move && may_take ? ` ${words.best[best_move](nameAt(ride, position))}` : "";
  if (winner === null) return (endless ? words.endless : words.nobody) + advice;
  if (isTaker(ride, winner)) return words.taker(winner) + advice;
  return words.player(nameAt(ride, winner), winner) + advice;
}

/** Asks a study and not the table, so that no other screen is told. */
export function PeekSheet({ onClose, ...ride }: RideProps & { onClose: () => void }) {
  const words = ringmasterText();
  const { moves, claimant } = ride.view;
  const { missed_claim } = optionsOf(ride);
  const question = { setup: setupOf(ride), missed_claim, moves, claim_open: claimant !== null };
  const asked = useStudy("carousel/peek", question);
  // A Taker's move changes no outcome, so the last answer stays valid until the next one comes.
  const shown = asked.answer && { ...asked.answer, ...(!asked.fresh && { best_move: null }) };
  return (
    <Sheet title={words.peeking.title} onClose={onClose}>
      {shown ? (
        <p class="ride-prompt" role="status">
          {verdict(ride, shown)}
        </p>
      ) : (
        <NoAnswer asked={asked} />
      )}
      <small>{words.peeking.secret}</small>
    </Sheet>
  );
}
