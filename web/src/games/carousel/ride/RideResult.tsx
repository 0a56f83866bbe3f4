import type { ComponentChildren } from "preact";
import { currentPath } from "../../../browser/address";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { lazyPart } from "../../../net/lazyPage";
import { AfterGameActions } from "../../../table/play/actions";
import type { Table } from "../../../table/Table";
import { Button } from "../../../ui/controls/Button";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { reviewPath } from "../review/reviewLinks";
import { nextRide } from "./nextRide";
import {
  isCostly,
  isMine,
  isShown,
  isTaker,
  nameOrYou,
  optionsOf,
  type RideProps,
  ruling,
  seatingOf,
  showsMistakes,
} from "./riders";
import { Tally } from "./Tally";
import "./RideResult.css";

const MarkerResult = lazyPart(() => import("./MarkerResult"));

/** Whether the win is worth half because of an invalid claim. */
function hasMiscounted(ride: RideProps): boolean {
  const { claims, winner } = ride.view;
  return claims.some((claim) => claim.position === winner && isCostly(ride, claim));
}

function headline(ride: RideProps): string {
  const { winner } = ride.view;
  if (winner === null) return t("carousel.result.nobody");
  return isTaker(ride, winner)
    ? t("carousel.result.takerWins", { position: winner })
    : t("carousel.result.wins", addressee(nameOrYou(ride, winner)));
}

export function RideResult({ children, ...ride }: RideProps & { children: ComponentChildren }) {
  const { view } = ride;
  return (
    <>
      <h2 class="ride-headline">
        <span role="alert">{headline(ride)}</span>
      </h2>
      {view.prize === 0.5 && showsMistakes(ride) && (
        <p>{t(hasMiscounted(ride) ? "carousel.result.miscounted" : "carousel.result.half")}</p>
      )}
      {view.working && <MarkerResult {...ride} working={view.working} />}
      <Tally {...ride} />
      <WorkItOutOffer {...ride} />
      {children}
      <Rulings {...ride} />
    </>
  );
}

function ridersStay({ room: { seats, lineup, by_turns, next_in } }: Table): boolean {
  return `${seats}` === `${lineup.map(({ id }) => id)}` && !(by_turns && next_in?.length);
}

/** Otherwise the table's own "Play again" will do. */
function needsChange(ride: RideProps): boolean {
  const { table, view } = ride;
  if (!ridersStay(table) || table.mySeats.length === 0) return false;
  const isDuel = table.room.lineup.filter(({ bot }) => !bot).length === 2;
  return !!view.working || (isDuel && !!optionsOf(ride).places);
}

/** For whoever has won by following the star. In a class the teacher decides. */
function WorkItOutOffer(ride: RideProps) {
  const { table, view } = ride;
  const followedStar = isMine(ride, view.winner) && view.winning_position;
  if (!followedStar || !ridersStay(table) || table.gathering) return null;
  return (
    <Button kind="gold" icon="flag" onClick={() => table.send({ type: "accept-offer" })}>
      {t("carousel.working.offer")}
    </Button>
  );
}

/** The latest first, because there may be more than fit. */
function Rulings(ride: RideProps) {
  const lines = ride.view.claims
    .filter((claim) => isShown(ride, claim))
    .map(
      (claim) =>
        `${t("carousel.result.inRotation", { rotation: claim.rotation })} ${ruling(ride, claim)}`,
    );
  // A stage of Play now needs the room, and "Why?" tells more.
  if (lines.length === 0 || ride.table.stage) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard too
    <ul class="ride-rulings" aria-label={t("carousel.result.claims")} tabIndex={0}>
      {lines.reverse().map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

export function WhyLink(ride: RideProps) {
  const { table, view } = ride;
  const [seat = 0, otherSeat] = table.mySeats;
  const { setup, ...riders } = seatingOf(ride);
  const path = reviewPath(setup, view.choices, {
    ...riders,
    you: otherSeat ? undefined : view.places[seat - 1],
    half: view.prize === 0.5,
    miscounted: hasMiscounted(ride),
    back: currentPath.value,
  });
  return (
    <Link class="button button-plain" to={path}>
      <Icon name="bulb" />
      {t("carousel.result.why")}
    </Link>
  );
}

export function TableActions(ride: RideProps) {
  return (
    <>
      {!ride.table.isBigScreen && !ride.table.gathering && <WhyLink {...ride} />}
      <AfterGameActions table={ride.table} next={needsChange(ride) ? nextRide(ride) : undefined} />
    </>
  );
}
