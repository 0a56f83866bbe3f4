import { useState } from "preact/hooks";
import { text } from "../../../locales";
import type { CarouselHint, CarouselView } from "../../../net/protocol.gen";
import { NextSeatButton, StandInButtons } from "../../../table/play/actions";
import { HintButton } from "../../../table/play/HintButton";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { isMine, isTaker, nameAt, nameOrYou, optionsOf, type RideProps } from "./riders";

type TurnCommand = "take-ring" | "pass-silver" | "make-claim" | "ride-on" | "next-step";

function prompt(ride: RideProps): string {
  const words = text().carousel;
  const { view } = ride;
  if (view.awaiting_claim && view.claimant) {
    if (isMine(ride, view.claimant)) return words.claimNow(nameOrYou(ride, view.claimant));
    return words.mayClaim(nameAt(ride, view.claimant));
  }
  if (isTaker(ride, view.position)) {
    if (view.turn > 0) return words.takersTurn(view.position);
    return view.places.map((place) => words.ridesAt(nameOrYou(ride, place), place)).join(" ");
  }
  if (!isMine(ride, view.position)) return words.turnOf(nameAt(ride, view.position));
  const name = nameOrYou(ride, view.position);
  if (view.rings_remaining === 1) return words.yourGold(name);
  return view.may_pass ? words.yourTurn(name) : words.mustTake(name);
}

function advice({ move, reason, plan }: CarouselHint, view: CarouselView): string {
  const { moves, reasons, claim, rideOn } = text().carousel.hints;
  const [rings, riders] = [view.rings_remaining, view.rings_held.length];
  if (!reason) return `${moves[move]} ${move === "claim" ? claim(rings) : rideOn(rings, riders)}`;
  return `${moves[move]} ${reasons[reason](plan)}`;
}

function EndRideButton({ table }: RideProps) {
  const words = text().carousel;
  const confirm = useConfirm();
  const end = async () => (await confirm(words.ending)) && table.send({ type: "end-ride" });
  return <Button onClick={end}>{words.endRide}</Button>;
}

export function RideControls(ride: RideProps) {
  const { table, view } = ride;
  const words = text().carousel;
  const myTurn = isMine(ride, view.position);
  const mayClaim = isMine(ride, view.claimant);
  const myDecision = view.awaiting_claim ? mayClaim : myTurn;
  const [hint, setHint] = useState<CarouselHint>();
  const hintHolds = hint?.turn === view.turn && view.awaiting_claim === !hint.reason;
  const isGold = view.rings_remaining === 1 && myTurn;
  const options = optionsOf(ride);
  const playersClaim =
    options.sportsmanship && options.missed_claim !== "automatic" && view.places.length > 1;
  const [mayTake, mayPass] = [myTurn && view.may_take, myTurn && view.may_pass];
  const asksClaim = view.awaiting_claim && mayClaim;
  const claimant = mayClaim && view.claimant && nameOrYou(ride, view.claimant);
  const plays = table.mySeats.length > 0;
  const steps = plays && view.pace === "step";
  // `aria-disabled` and not `disabled`, so that the buttons keep the keyboard focus.
  const send = (type: TurnCommand, allowed: boolean) => () =>
    allowed && table.send({ type, turn: view.turn });
  const take = send("take-ring", mayTake);
  const pass = send("pass-silver", mayPass);
  const claim = send("make-claim", playersClaim && mayClaim);
  const rideOn = send("ride-on", asksClaim);
  const next = send("next-step", steps && view.may_step);
  useShortcuts({ t: take, p: pass, c: claim, n: asksClaim ? rideOn : next });
  return (
    <>
      {/* Optional buttons go on top, so that the others do not move. */}
      {view.may_end && plays && <EndRideButton {...ride} />}
      <StandInButtons table={table} players={table.room.lineup} />
      <div class="ride-question">
        <p class={hintHolds ? "ride-prompt ride-advice" : "ride-prompt"} role="status">
          {hintHolds ? advice(hint, view) : prompt(ride)}
        </p>
        {steps && (
          <Button icon="forward" aria-disabled={!view.may_step} onClick={next}>
            {words.next}
          </Button>
        )}
        {plays && (
          <HintButton
            table={table}
            disabled={!myDecision}
            onHint={(given) => given.game === "carousel" && setHint(given)}
          />
        )}
      </div>
      {view.winning_position && (
        <small class="ride-star">{words.winningPosition(view.winning_position)}</small>
      )}
      {!plays ? (
        <NextSeatButton table={table} />
      ) : (
        <div class="ride-buttons" data-occasion={view.turn}>
          {asksClaim ? (
            <Button kind="teal" onClick={rideOn}>
              {words.rideOn}
            </Button>
          ) : (
            <>
              <Button kind={isGold ? "gold" : "primary"} aria-disabled={!mayTake} onClick={take}>
                {isGold ? words.takeGold : words.take}
              </Button>
              <Button kind="teal" aria-disabled={!mayPass} onClick={pass}>
                {words.pass}
              </Button>
            </>
          )}
          {playersClaim && (
            <Button key="claim" kind="gold" aria-disabled={!mayClaim} onClick={claim}>
              {words.claim}
              {claimant && <Name>{claimant}</Name>}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
