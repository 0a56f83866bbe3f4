import { text } from "../locales";
import { play } from "../sound";
import { TableMenu } from "../table/actions";
import { Confetti } from "../ui/Confetti";
import { notify } from "../ui/Notices";
import { useChange } from "../ui/useChange";
import { useDelayed } from "../ui/useDelayed";
import { Controls } from "./Controls";
import { Result } from "./Result";
import { RideBoard } from "./RideBoard";
import { type RideProps, ridersOf, ruling } from "./riders";
import { isGoodNews, useRideFeel } from "./useRideFeel";

const SETTLE_MS = 600;

export function RideScreen(ride: RideProps) {
  const { table, view } = ride;
  // New buttons wait a moment, so that a double tap does not land on one.
  const question = `${view.awaiting_claim} ${view.over}`;
  const settled = useDelayed(question, SETTLE_MS) === question;
  useRulings(ride);
  useRideFeel(ride);
  return (
    <RideBoard
      title={text().games.carousel.title}
      moment={view}
      riders={ridersOf(ride)}
      rotations={view.rotations}
      marker={view.winning_position}
      held={view.awaiting_claim}
      corner={!table.isBigScreen && <TableMenu table={table} running={!view.over} />}
    >
      <fieldset class="panel stack ride-panel" disabled={!settled}>
        {view.over ? <Result {...ride} /> : <Controls {...ride} />}
      </fieldset>
      {isGoodNews(ride) && <Confetti />}
    </RideBoard>
  );
}

function useRulings(ride: RideProps): void {
  const claim = ride.view.claims.at(-1);
  useChange(ride.view.claims.length, () => {
    if (!claim) return;
    const valid = claim.verdict === "valid";
    notify(ruling(ride, claim), valid ? "news" : "no");
    if (valid) play("handDone");
  });
}
