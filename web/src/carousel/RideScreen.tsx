import { text } from "../locales";
import { play } from "../sound";
import { TableMenu } from "../table/actions";
import { Confetti } from "../ui/Confetti";
import { notify } from "../ui/Notices";
import { useChange } from "../ui/useChange";
import { useDelayed } from "../ui/useDelayed";
import { Carousel } from "./art/Carousel";
import { Controls } from "./Controls";
import { Result } from "./Result";
import { type RideProps, ridersOf, ruling } from "./riders";
import { isGoodNews, useRideFeel } from "./useRideFeel";
import "./RideScreen.css";

const LINGER_MS = 550;
const SETTLE_MS = 600;

export function RideScreen(ride: RideProps) {
  const { table, view } = ride;
  const words = text().carousel;
  // After a move the carousel stays a moment, so that the ring is seen going to its rider.
  const lingering =
    useDelayed(view.turn, LINGER_MS) !== view.turn || view.awaiting_claim || view.over;
  const atMover = lingering && view.last_move !== null;
  // New buttons wait a moment, so that a double tap does not land on one.
  const question = `${view.awaiting_claim} ${view.over}`;
  const settled = useDelayed(question, SETTLE_MS) === question;
  useRulings(ride);
  useRideFeel(ride);
  return (
    <main class="fixed-screen ride">
      <h1 class="unseen">{text().games.carousel.title}</h1>
      <div class="ride-cards">
        <p class="display-card">
          {words.rotation}{" "}
          <b key={view.rotation}>
            {view.rotation} {view.rotations && <small>{words.ofRotations(view.rotations)}</small>}
          </b>
        </p>
        <p class="display-card">
          {words.remaining} <b key={view.rings_remaining}>{view.rings_remaining}</b>
        </p>
        {!table.isBigScreen && <TableMenu table={table} running={!view.over} />}
      </div>
      <div class="ride-stage">
        <Carousel
          riders={ridersOf(ride)}
          turn={atMover ? view.turn - 1 : view.turn}
          ringsRemaining={view.rings_remaining}
          marker={view.over ? null : view.winning_position}
          winner={view.winner}
          lastMove={atMover ? view.last_move : null}
        />
      </div>
      <fieldset class="panel stack ride-panel" disabled={!settled}>
        {view.over ? <Result {...ride} /> : <Controls {...ride} />}
      </fieldset>
      {isGoodNews(ride) && <Confetti />}
    </main>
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
