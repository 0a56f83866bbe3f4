import { useState } from "preact/hooks";
import { text } from "../locales";
import type { CarouselHint, CarouselView } from "../net/protocol.gen";
import { NextSeatButton, StandInButton } from "../table/actions";
import { HintButton } from "../table/HintButton";
import { Button } from "../ui/Button";
import { isMine, isTaker, nameAt, type RideProps } from "./riders";

function prompt(ride: RideProps): string {
  const words = text().carousel;
  const { view } = ride;
  if (view.awaiting_claim && view.claimant) {
    const ask = isMine(ride, view.claimant) ? words.claimNow : words.mayClaim;
    return ask(nameAt(ride, view.claimant));
  }
  if (isTaker(ride, view.position)) {
    if (view.turn > 0) return words.takersTurn(view.position);
    return view.places.map((place) => words.ridesAt(nameAt(ride, place), place)).join(" ");
  }
  const name = nameAt(ride, view.position);
  if (!isMine(ride, view.position)) return words.turnOf(name);
  if (view.rings_remaining === 1) return words.yourGold(name);
  return view.may_pass ? words.yourTurn(name) : words.mustTake(name);
}

function advice({ move, reason }: CarouselHint, view: CarouselView): string {
  const { moves, reasons, claim, rideOn } = text().carousel.hints;
  const why = reason ? reasons[reason] : move === "claim" ? claim(view.rings_remaining) : rideOn;
  return `${moves[move]} ${why}`;
}

export function Controls(ride: RideProps) {
  const { table, view } = ride;
  const words = text().carousel;
  const myTurn = isMine(ride, view.position);
  const mayClaim = isMine(ride, view.claimant);
  const myDecision = view.awaiting_claim ? mayClaim : myTurn;
  const [hint, setHint] = useState<CarouselHint>();
  const hintHolds = hint?.turn === view.turn && view.awaiting_claim === !hint.reason;
  const absent = table.room.lineup.find((member) => !member.present && !member.stand_in);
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
      {absent && <StandInButton table={table} member={absent.id} />}
      {view.may_end && table.mySeats.length > 0 && (
        <Button onClick={() => table.send({ type: "end-ride" })}>{words.endRide}</Button>
      )}
    </>
  );
}
