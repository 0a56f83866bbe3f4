import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { lazyPart } from "../../../net/lazyPage";
import type { CarouselHint, CarouselView, MethodHint } from "../../../net/protocol.gen";
import { NextSeatButton, StandInButtons } from "../../../table/play/actions";
import { HintButton } from "../../../table/play/HintButton";
import { stageNews } from "../../../table/play/stageNews";
import { Button } from "../../../ui/controls/Button";
import { Name } from "../../../ui/display/Name";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { methodWords } from "./method";
import { isMine, isTaker, nameAt, nameOrYou, optionsOf, type RideProps } from "./riders";

const MarkerPicker = lazyPart(() => import("./MarkerPicker"));

type TurnCommand =
  "take-ring" | "pass-silver" | "make-claim" | "ride-on" | "next-step" | "ask-star";

function prompt(ride: RideProps): string {
  const { view } = ride;
  if (view.awaiting_claim && view.claimant) {
    // In Work it out, nothing speaks of a claim.
    const [mine, others] = view.working
      ? (["carousel.working.whenReady", "carousel.turnOf"] as const)
      : (["carousel.claimNow", "carousel.mayClaim"] as const);
    return isMine(ride, view.claimant)
      ? t(mine, addressee(nameOrYou(ride, view.claimant)))
      : t(others, { name: nameAt(ride, view.claimant) });
  }
  if (isTaker(ride, view.position)) {
    if (view.turn > 0) return t("carousel.takersTurn", { position: view.position });
    return view.places
      .map((place) =>
        t("carousel.ridesAt", { ...addressee(nameOrYou(ride, place)), position: place }),
      )
      .join(" ");
  }
  if (!isMine(ride, view.position))
    return t("carousel.turnOf", { name: nameAt(ride, view.position) });
  const name = nameOrYou(ride, view.position);
  if (view.rings_remaining === 1) return t("carousel.yourGold", addressee(name));
  return t(view.may_pass ? "carousel.yourTurn" : "carousel.mustTake", addressee(name));
}

function advice({ move, reason, plan }: CarouselHint, view: CarouselView): string {
  const [rings, riders] = [view.rings_remaining, view.rings_held.length];
  const { winning_position: position, passes_short: passes } = plan;
  const why = reason
    ? t(`carousel.hints.reasons.${reason}`, { position, passes })
    : t(move === "claim" ? "carousel.hints.claim" : "carousel.hints.rideOn", {
        rings,
        riders,
        countIsRight: rings === riders,
      });
  const what = t(`carousel.hints.moves.${move}`);
  return `${what} ${why}`;
}

function EndRideButton({ table }: RideProps) {
  const confirm = useConfirm();
  const question = {
    title: t("carousel.ending.title"),
    loss: t("carousel.ending.loss"),
    yes: t("carousel.ending.yes"),
  };
  const end = async () => (await confirm(question)) && table.send({ type: "end-ride" });
  return <Button onClick={end}>{t("carousel.endRide")}</Button>;
}

export function RideControls(ride: RideProps) {
  const { table, view } = ride;
  const myTurn = isMine(ride, view.position);
  const mayClaim = isMine(ride, view.claimant);
  const myDecision = view.awaiting_claim ? mayClaim : myTurn;
  const decision = `${view.moves} ${view.awaiting_claim} ${view.winning_position}`;
  const [given, setGiven] = useState<{ decision: string; hint: CarouselHint | MethodHint }>();
  const hint = given?.decision === decision && given.hint.turn === view.turn ? given.hint : null;
  const isGold = view.rings_remaining === 1 && myTurn;
  const options = optionsOf(ride);
  const playersClaim =
    options.sportsmanship && options.missed_claim !== "automatic" && view.places.length > 1;
  const [mayTake, mayPass] = [myTurn && view.may_take, myTurn && view.may_pass];
  const asksClaim = view.awaiting_claim && mayClaim;
  const claimant = mayClaim && view.claimant && nameOrYou(ride, view.claimant);
  const plays = table.mySeats.length > 0;
  const news =
    view.rotation === 1 &&
    !view.ruling &&
    (stageNews(table) ?? (view.working && plays && t("carousel.working.goal")));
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
      {news && !hint && <p class="ride-news">{news}</p>}
      <div class="ride-question">
        <p class={hint ? "ride-prompt ride-advice" : "ride-prompt"} role="status">
          {!hint ? prompt(ride) : hint.game === "carousel" ? advice(hint, view) : methodWords(hint)}
        </p>
        {steps && (
          <Button icon="forward" aria-disabled={!view.may_step} onClick={next}>
            {t("carousel.next")}
          </Button>
        )}
        {hint?.game === "carousel-method" ? (
          <Button kind="gold" onClick={send("ask-star", true)}>
            <span class="ride-ask-star">{t("carousel.working.showStar")}</span>
          </Button>
        ) : (
          plays && (
            <HintButton
              table={table}
              disabled={!myDecision}
              onHint={(hint) => "turn" in hint && setGiven({ decision, hint })}
            />
          )
        )}
      </div>
      {view.working && plays ? (
        <MarkerPicker {...ride} />
      ) : (
        view.winning_position && (
          <small class="ride-star">
            {t("carousel.winningPosition", { position: view.winning_position })}
          </small>
        )
      )}
      {!plays ? (
        <NextSeatButton table={table} />
      ) : (
        <div class="ride-buttons" data-occasion={view.turn}>
          {asksClaim ? (
            <span class="ride-on">
              <Button kind="teal" onClick={rideOn}>
                {t("carousel.rideOn")}
              </Button>
            </span>
          ) : (
            <>
              <Button kind={isGold ? "gold" : "primary"} aria-disabled={!mayTake} onClick={take}>
                {isGold ? t("carousel.takeGold") : t("carousel.take")}
              </Button>
              <Button kind="teal" aria-disabled={!mayPass} onClick={pass}>
                {t("carousel.pass")}
              </Button>
            </>
          )}
          {playersClaim && (
            <Button key="claim" kind="gold" aria-disabled={!mayClaim} onClick={claim}>
              {t("carousel.claim")}
              {claimant && <Name>{claimant}</Name>}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
