import type { ComponentChildren } from "preact";
import { route } from "../browser/address";
import { text } from "../locales";
import { AfterGameActions } from "../table/actions";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { reviewPath } from "./review/path";
import { address, isTaker, optionsOf, type RideProps, riderOf, ruling, setupOf } from "./riders";
import { Tally } from "./Tally";
import "./Result.css";

function headline(ride: RideProps): string {
  const words = text().carousel.result;
  const { winner } = ride.view;
  if (winner === null) return words.nobody;
  return isTaker(ride, winner) ? words.takerWins(winner) : words.wins(address(ride, winner));
}

export function Result({ children, ...ride }: RideProps & { children: ComponentChildren }) {
  const { view } = ride;
  const words = text().carousel.result;
  return (
    <>
      <h2 class="ride-headline">
        <span role="alert">{headline(ride)}</span>
      </h2>
      {view.prize === 0.5 && <p>{words.half}</p>}
      {view.claims.length > 0 && (
        <ul class="ride-rulings">
          {view.claims.map((claim, index) => (
            <li key={index}>
              {words.inRotation(claim.rotation)} {ruling(ride, claim)}
            </li>
          ))}
        </ul>
      )}
      <Tally {...ride} />
      {children}
    </>
  );
}

export function WhyLink(ride: RideProps) {
  const { table, view } = ride;
  const [first, second] = table.room.lineup.map((_, index) => riderOf(ride, index + 1));
  const [seat = 0, otherSeat] = table.mySeats;
  const path = reviewPath(setupOf(ride), view.choices, {
    names: table.room.lineup.map(({ name }) => name),
    wizard: first?.wizard ? undefined : second?.wizard,
    you: otherSeat ? undefined : view.places[seat - 1],
    looks: optionsOf(ride).looks,
    half: view.prize === 0.5,
    back: route.value,
  });
  return (
    <Link class="button button-plain" to={path}>
      <Icon name="bulb" />
      {text().carousel.result.why}
    </Link>
  );
}

export function TableActions(ride: RideProps) {
  return (
    <>
      {!ride.table.isBigScreen && <WhyLink {...ride} />}
      <AfterGameActions table={ride.table} />
    </>
  );
}
