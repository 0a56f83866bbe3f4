import { useState } from "preact/hooks";
import { text } from "../locales";
import type { CarouselHint, CarouselView } from "../net/protocol.gen";
import { NextSeatButton, StandInButtons } from "../table/actions";
import { HintButton } from "../table/HintButton";
import { Button } from "../ui/Button";
import { address, isMine, isTaker, nameAt, type RideProps } from "./riders";

function prompt(ride: RideProps): string {
  const words = text().carousel;
  const { view } = ride;
  if (view.awaiting_claim && view.claimant) {
    if (isMine(ride, view.claimant)) return words.claimNow(address(ride, view.claimant));
    return words.mayClaim(nameAt(ride, view.claimant));
  }
  if (isTaker(ride, view.position)) {
    if (view.turn > 0) return words.takersTurn(view.position);
    return view.places.map((place) => words.ridesAt(address(ride, place), place)).join(" ");
  }
  if (!isMine(ride, view.position)) return words.turnOf(nameAt(ride, view.position));
  const name = address(ride, view.position);
  if (view.rings_remaining === 1) return words.yourGold(name);
  return view.may_pass ? words.yourTurn(name) : words.mustTake(name);
}

function advice({ move, reason, plan }: CarouselHint, view: CarouselView): string {
  const { moves, reasons, claim, rideOn } = text().carousel.hints;
  const [rings, riders] = [view.rings_remaining, view.rings_held.length];
  if (!reason) return `${moves[move]} ${move === "claim" ? claim(rings) : rideOn(rings, riders)}`;
  return `${moves[move]} ${reasons[reason](plan)}`;
}

export function Controls(ride: RideProps) {
  const { table, view } = ride;
  const words = text().carousel;
  const myTurn = isMine(ride, view.position);
  const mayClaim = isMine(ride, view.claimant);
  const myDecision = view.awaiting_claim ? mayClaim : myTurn;
  const [hint, setHint] = useState<CarouselHint>();
  const hintHolds = hint?.turn === view.turn && view.awaiting_claim === !hint.reason;
  const isGold = view.rings_remaining === 1 && myTurn;
  const { options } = table.room;
  const playersClaim =
    options.game === "carousel" &&
    options.sportsmanship &&
    options.missed_claim !== "automatic" &&
    view.places.length > 1;
  const send = (type: "take-ring" | "pass-silver" | "make-claim" | "ride-on") => () =>
    table.send({ type, turn: view.turn });
  return (
    <>
      <div class="ride-question">
        <p class={hintHolds ? "ride-prompt ride-advice" : "ride-prompt"} role="status">
          {hintHolds ? advice(hint, view) : prompt(ride)}
        </p>
        {table.mySeats.length > 0 && (
          <HintButton
            table={table}
            disabled={!myDecision}
            onHint={(given) => given.game === "carousel" && setHint(given)}
          />
        )}
      </div>
      {view.winning_position && <small>{words.winningPosition(view.winning_position)}</small>}
      {table.mySeats.length === 0 ? (
        <NextSeatButton table={table} />
      ) : (
        <div class="ride-buttons">
          {view.awaiting_claim && mayClaim ? (
            <Button kind="teal" onClick={send("ride-on")}>
              {words.rideOn}
            </Button>
          ) : (
            <>
              <Button
                kind={isGold ? "gold" : "primary"}
                disabled={!(myTurn && view.may_take)}
                onClick={send("take-ring")}
              >
                {isGold ? words.takeGold : words.take}
              </Button>
              <Button
                kind="teal"
                disabled={!(myTurn && view.may_pass)}
                onClick={send("pass-silver")}
              >
                {words.pass}
              </Button>
            </>
          )}
          {playersClaim && (
            <Button kind="gold" disabled={!mayClaim} onClick={send("make-claim")}>
              {words.claim}
            </Button>
          )}
        </div>
      )}
      <StandInButtons table={table} players={table.room.lineup} />
      {view.may_end && table.mySeats.length > 0 && (
        <Button onClick={() => table.send({ type: "end-ride" })}>{words.endRide}</Button>
      )}
    </>
  );
}
