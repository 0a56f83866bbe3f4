import { t } from "../../../locales";
import { addressee } from "../../../locales/format";
import type { CarouselOptions, CarouselView, Claim, RideSetup } from "../../../net/protocol.gen";
import type { Table } from "../../../table/Table";
import type { Rider } from "../art/rider";

export const WIZARD_OF = { novice: 1, steady: 2, expert: 3 } as const;

export interface RideProps {
  table: Table;
  view: CarouselView;
}

export type RideOptions = Required<CarouselOptions>;

/** The server sends the options whole, and only those of the table's own game. */
export function optionsOf({ table }: RideProps): RideOptions {
  return table.room.options as RideOptions;
}

export function setupOf(ride: RideProps): RideSetup {
  const { rings_held, rings_remaining, places, rotations } = ride.view;
  const { sportsmanship, allow_adjacent } = optionsOf(ride);
  return {
    positions: rings_held.length,
    rings: rings_held.reduce((sum, held) => sum + held, rings_remaining),
    players: places as RideSetup["players"],
    sportsmanship,
    allow_adjacent,
    rotations,
  };
}

/** The seat of the Real Player at a position, or 0 for a Taker. */
function seatAt({ view }: RideProps, position: number | null): number {
  return view.places.indexOf(position ?? 0) + 1;
}

export function isTaker(ride: RideProps, position: number): boolean {
  return seatAt(ride, position) === 0;
}

export function isMine(ride: RideProps, position: number | null): boolean {
  return ride.table.mySeats.includes(seatAt(ride, position));
}

export function nameAt(ride: RideProps, position: number): string {
  return ride.table.nameAt(seatAt(ride, position));
}

/** How a sentence refers to a Real Player: by name, or as "you" (null) on their own phone. */
export function nameOrYou(ride: RideProps, position: number): string | null {
  return isMine(ride, position) && ride.table.mySeats.length === 1 ? null : nameAt(ride, position);
}

/** The rider of a seat; a Taker for seat 0. */
export function riderOf(ride: RideProps, seat: number, rings = 0): Rider {
  const member = ride.table.room.lineup[seat - 1];
  if (!member) return { player: null, rings };
  const skill = member.bot ?? member.stand_in;
  const wizard = skill ? WIZARD_OF[skill] : undefined;
  const player = seat === 1 ? 0 : 1;
  return { player, name: member.name, rings, wizard, look: member.look ?? undefined };
}

export function ridersOf(ride: RideProps): Rider[] {
  return ride.view.rings_held.map((rings, index) => riderOf(ride, seatAt(ride, index + 1), rings));
}

/** The set-up and its riders for a review, which expects a Wizard as its second player. */
export function seatingOf(ride: RideProps) {
  const { places } = ride.view;
  const riders = places.map((place, index) => ({ ...riderOf(ride, index + 1), place }));
  if (riders[0]?.wizard && !riders[1]?.wizard) riders.reverse();
  return {
    setup: { ...setupOf(ride), players: riders.map(({ place }) => place) as RideSetup["players"] },
    names: riders.map(({ name = "" }) => name),
    wizard: riders[1]?.wizard,
    looks: riders.map(({ look = 0 }) => look),
  };
}

/** A class's projector never shows a child's mistake. */
export function showsMistakes({ table }: RideProps): boolean {
  return !(table.isBigScreen && table.gathering);
}

export function isShown(ride: RideProps, claim: Claim): boolean {
  return claim.verdict === "valid" || showsMistakes(ride);
}

/** Whether the claim halves its player's win. */
export function isCostly({ view }: RideProps, claim: Claim): boolean {
  return !!view.working && claim.verdict !== "valid";
}

export function ruling(ride: RideProps, claim: Claim): string {
  const verdict = t(`carousel.verdicts.${claim.verdict}`, {
    rings: claim.rings_remaining,
    riders: ride.view.rings_held.length,
  });
  return `${t("carousel.claims", addressee(nameOrYou(ride, claim.position)))} ${verdict}`;
}
