import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { goTo, keepInAddress } from "../../../browser/address";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import type { RideTimelineStep } from "../../../net/protocol.gen";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Confetti } from "../../../ui/display/Confetti";
import { useChange } from "../../../ui/hooks/useChange";
import { useShortcuts } from "../../../ui/input/useShortcuts";
import { ChoiceButtons, PracticeBoard } from "../practice/PracticeBoard";
import type { PracticeRide } from "../practice/PracticeRide";
import { reviewPath } from "../review/reviewLinks";
import { NoRide } from "./ExplorerLayout";
import { ending, wizardName } from "./outcomeWords";
import { useUndo } from "./useUndo";
import "./FreeRide.css";

interface Props {
  ride: PracticeRide;
  title: string;
  back: string;
  /** The path that reopens the ride after these choices. It is put in the address for a reload. */
  pathAfter: (choices: string) => string;
  /** Where this ride's review leads back to, if not to `back`. */
  afterReview?: string;
  /** The Real Players' names, in the set-up's order. */
  names?: readonly string[];
  looks?: readonly number[];
  /** The choices that "from the start" goes back to. */
  start?: string;
  /** Goes above the prompt. */
  lead?: ComponentChildren;
  /** Instead of the plain Take and Pass. */
  buttons?: ComponentChildren;
}

/** The position of the one person who rides, if there is only one. */
function soleRider({ ridden: { setup, wizard } }: PracticeRide): number | undefined {
  return wizard || setup.players.length === 1 ? setup.players[0] : undefined;
}

function prompt(ride: PracticeRide, frame: RideTimelineStep, names: readonly string[]): string {
  const { setup } = ride.ridden;
  const player = setup.players.indexOf(frame.position);
  if (player < 0) return t("carousel.takersTurn", { position: frame.position });
  const name = names[player] || t("carousel.explorer.rider", { position: frame.position });
  const rider = addressee(frame.position === soleRider(ride) ? null : name);
  if (!frame.asks) return t("carousel.yourGold", rider);
  if (ride.rolling.value) {
    const position = t("carousel.explorer.rider", { position: frame.position });
    return t("carousel.turnOf", { name: rider.you ? position : name });
  }
  return t(frame.may_pass ? "carousel.yourTurn" : "carousel.mustTake", rider);
}

/** A ride to try things in: any move can be taken back, and the end leads to its review. */
export function FreeRide({ ride, title, back, names: given = [], start = "", ...rest }: Props) {
  const { setup, wizard } = ride.ridden;
  const frame = ride.frame.value;
  const you = soleRider(ride);
  const names = setup.players.map((position, player) => {
    if (player === 1 && wizard) return wizardName(wizard);
    return given[player] || (position === you ? t("carousel.explorer.you") : "");
  });
  const { undo, mayUndo, restart } = useUndo(ride, start);
  useShortcuts({ u: undo });
  const made = ride.pending.value ?? ride.choices;
  useChange(frame && made, (before) => {
    if (typeof before === "string") keepInAddress(rest.pathAfter(made));
  });
  const result = useRef<HTMLHeadingElement>(null);
  useEffect(() => result.current?.focus(), [frame?.over]);
  if (!frame) {
    const asked = {
      refusal: ride.refusal.value ?? undefined,
      fresh: true,
      askAgain: ride.askAgain,
    };
    return <NoRide title={title} back={back} asked={asked} />;
  }
  const won = frame.winner === you;
  const stuck = setup.players.length === setup.positions && !setup.rotations;
  return (
    <PracticeBoard
      ride={ride}
      title={title}
      names={names}
      looks={rest.looks}
      marker
      corner={
        <Button icon="close" label={t("carousel.freeRide.leave")} onClick={() => goTo(back)} />
      }
    >
      {rest.lead}
      <div class="ride-question">
        <Button
          icon="undo"
          label={t("carousel.freeRide.undo")}
          aria-disabled={!mayUndo}
          onClick={undo}
        />
        {frame.over ? (
          <h2 key="result" ref={result} tabIndex={-1} class="ride-prompt free-result">
            {won
              ? t("carousel.result.wins", addressee(null))
              : ending(setup, frame.winner, { names: given, wizard })}
          </h2>
        ) : (
          <p class="ride-prompt" aria-live={ride.rolling.value ? "off" : "polite"}>
            {prompt(ride, frame, names)}
          </p>
        )}
        <Button icon="replay" label={t("carousel.freeRide.restart")} onClick={restart} />
      </div>
      {frame.over ? (
        <Link
          to={reviewPath(setup, ride.choices, {
            wizard,
            you,
            names: given,
            looks: rest.looks,
            back: rest.afterReview ?? back,
          })}
          class="button button-gold"
        >
          {t("carousel.freeRide.review")}
        </Link>
      ) : (
        (rest.buttons ?? <ChoiceButtons ride={ride} />)
      )}
      {stuck && !ride.rolling.value && ride.choices.endsWith("PP") && (
        <p class="ride-advice">{t("carousel.freeRide.stuck")}</p>
      )}
      {won && <Confetti />}
    </PracticeBoard>
  );
}
