import { text } from "../locales";
import type { CarouselView, Claim } from "../net/protocol.gen";
import type { Table } from "../table/Table";
import type { Rider } from "./art/rider";

export const WIZARD_OF = { novice: 1, steady: 2, expert: 3 } as const;

export interface RideProps {
  table: Table;
  view: CarouselView;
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

/** How a sentence addresses a Real Player: by name, or as "you" (null) on their own phone. */
export function address(ride: RideProps, position: number): string | null {
  return isMine(ride, position) && ride.table.mySeats.length === 1 ? null : nameAt(ride, position);
}

export function ridersOf(ride: RideProps): Rider[] {
  return ride.view.rings_held.map((rings, index) => {
    const seat = seatAt(ride, index + 1);
    const member = ride.table.room.lineup[seat - 1];
    if (!member) return { player: null, rings };
    const skill = member.bot ?? member.stand_in;
    const wizard = skill ? WIZARD_OF[skill] : undefined;
    return { player: seat === 1 ? 0 : 1, name: member.name, rings, wizard };
  });
}

export function ruling(ride: RideProps, claim: Claim): string {
  const { claims, verdicts } = text().carousel;
  const verdict = verdicts[claim.verdict](claim.rings_remaining, ride.view.rings_held.length);
  return `${claims(address(ride, claim.position))} ${verdict}`;
}
