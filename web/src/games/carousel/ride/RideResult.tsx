import type { ComponentChildren } from "preact";
import { currentPath } from "../../../browser/address";
import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import { AfterGameActions } from "../../../table/play/actions";
import { Link } from "../../../ui/controls/Link";
import { Icon } from "../../../ui/display/Icon";
import { ledBy } from "../explorer/explorerLinks";
import { reviewPath } from "../review/reviewLinks";
import { isTaker, nameOrYou, optionsOf, type RideProps, riderOf, ruling, setupOf } from "./riders";
import { Tally } from "./Tally";
import "./RideResult.css";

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
      {view.prize === 0.5 && <p>{t("carousel.result.half")}</p>}
      <Tally {...ride} />
      {children}
      {view.claims.length > 0 && <Rulings {...ride} />}
    </>
  );
}

/** The latest first, because there may be more than fit. */
function Rulings(ride: RideProps) {
  const lines = ride.view.claims.map(
    (claim) =>
      `${t("carousel.result.inRotation", { rotation: claim.rotation })} ${ruling(ride, claim)}`,
  );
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
  const [first, second] = table.room.lineup.map((_, index) => riderOf(ride, index + 1));
  const [seat = 0, otherSeat] = table.mySeats;
  // A review expects the Wizard as its second player.
  const swaps = !!first?.wizard && !!second && !second.wizard;
  const inOrder = <T,>(both: readonly T[]) => (swaps ? [...both].reverse() : both);
  const setup = setupOf(ride);
  const path = reviewPath(ledBy(setup, view.places[swaps ? 1 : 0] ?? 0), view.choices, {
    names: inOrder(table.room.lineup.map(({ name }) => name)),
    wizard: inOrder([first, second])[1]?.wizard,
    you: otherSeat ? undefined : view.places[seat - 1],
    looks: inOrder(optionsOf(ride).looks),
    half: view.prize === 0.5,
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
      <AfterGameActions table={ride.table} />
    </>
  );
}
