import { numbered, t } from "../../locales";
import type { GuestView, PartyView } from "../../net/protocol.gen";

/** Each team is an animal of `Avatar`. */
export function teamName(team: number | null): string {
  return team ? (numbered("gathering.party.teams")[team - 1] ?? "") : t("gathering.party.watching");
}

export function teamNumbers({ team_points }: PartyView): number[] {
  return team_points.map((_, index) => index + 1);
}

/** Those with points, the best first. Equals share a place. */
export function ranking(guests: readonly GuestView[]): (GuestView & { place: number })[] {
  return guests
    .filter(({ points }) => points > 0)
    .map((guest) => ({
      ...guest,
      place: 1 + guests.filter(({ points }) => points > guest.points).length,
    }))
    .sort((a, b) => a.place - b.place);
}
