import { text } from "../locales";
import { AfterGameActions } from "../table/actions";
import { RingIcon } from "./art/RingIcon";
import { address, isTaker, type RideProps, ruling } from "./riders";
import "./Result.css";

function headline(ride: RideProps): string {
  const words = text().carousel.result;
  const { winner } = ride.view;
  if (winner === null) return words.nobody;
  return isTaker(ride, winner) ? words.takerWins(winner) : words.wins(address(ride, winner));
}

export function Result(ride: RideProps) {
  const { table, view } = ride;
  const words = text().carousel.result;
  const goldOf = (member: number | null) =>
    view.tally.find((line) => line.member === member)?.gold ?? 0;
  const lines = [
    ...table.room.lineup.map(({ id }) => ({ name: table.nameOf(id), gold: goldOf(id) })),
    ...(view.places.length < view.rings_held.length
      ? [{ name: words.takers, gold: goldOf(null) }]
      : []),
  ];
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
      <ul class="tally" aria-label={words.tally}>
        {lines.map(({ name, gold }, index) => (
          <li key={index}>
            <span class="name">{name}</span>
            <RingIcon kind={gold === 0.5 ? "half" : "gold"} />
            <b>{withHalf(gold)}</b>
          </li>
        ))}
      </ul>
      <AfterGameActions table={table} />
    </>
  );
}

function withHalf(gold: number): string {
  return Number.isInteger(gold) ? String(gold) : `${Math.floor(gold) || ""}½`;
}
