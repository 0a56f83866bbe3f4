import { t } from "../../../locales";
import { play, playEnding, vibrate } from "../../../sound";
import { useChange } from "../../../ui/hooks/useChange";
import { announce } from "../../../ui/overlays/announce";
import { isMine, isShown, isTaker, type RideProps, ruling } from "./riders";

/** Gold for a player on this phone; or, for those who only watch, for any Real Player. */
export function isGoodNews(ride: RideProps): boolean {
  const { winner } = ride.view;
  if (winner === null) return false;
  return ride.table.mySeats.length > 0 ? isMine(ride, winner) : !isTaker(ride, winner);
}

/** The sounds, vibration and announcements of a ride at a table. */
export function useRideEffects(ride: RideProps): void {
  const { turn, last_move, over, awaiting_claim, position, rings_remaining, claims } = ride.view;
  useChange(turn, (before) => {
    if (turn < before) return announce(t("carousel.undone", { position, rings: rings_remaining }));
    if (!last_move) return;
    play(last_move.took ? "clink" : "pass");
    announce(
      t("carousel.moved", {
        position: last_move.position,
        took: last_move.took,
        rings: rings_remaining,
      }),
    );
  });
  useChange(claims.length, (before) => {
    const claim = claims.at(-1);
    if (!claim || claims.length < before || !isShown(ride, claim)) return;
    play(claim.verdict === "valid" ? "handDone" : "refuse");
    announce(ruling(ride, claim));
  });
  const myTurn = !over && !awaiting_claim && isMine(ride, position) ? turn : null;
  useChange(myTurn, () => {
    if (myTurn === null) return;
    play("call");
    vibrate(30, 50, 30);
  });
  useChange(over, () => over && playEnding(isGoodNews(ride)));
}
