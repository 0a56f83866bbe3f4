import { play, playEnding, vibrate } from "../sound";
import { useChange } from "../ui/useChange";
import { isMine, isTaker, type RideProps } from "./riders";

/** Gold for a player on this phone; or, for those who only watch, for any Real Player. */
export function isGoodNews(ride: RideProps): boolean {
  const { winner } = ride.view;
  if (winner === null) return false;
  return ride.table.mySeats.length > 0 ? isMine(ride, winner) : !isTaker(ride, winner);
}

/** The sounds and vibration of a ride at a table. */
export function useRideFeel(ride: RideProps): void {
  const { turn, last_move, over, awaiting_claim, position } = ride.view;
  useChange(turn, () => last_move && play(last_move.took ? "clink" : "pass"));
  const myTurn = !over && !awaiting_claim && isMine(ride, position) ? turn : null;
  useChange(myTurn, () => {
    if (myTurn === null) return;
    play("call");
    vibrate(30, 50, 30);
  });
  useChange(over, () => over && playEnding(isGoodNews(ride)));
}
