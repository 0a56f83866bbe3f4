import { text } from "../../locales";
import { exploreText } from "../../locales/explore";
import type { RideSetup, SolvedRide, Wizard } from "../../net/protocol.gen";
import { SKILLS } from "../../table/game";

export type Outcome = SolvedRide["outcome"];

export const BEST_WIZARD = 3;

export function wizardName(wizard: Wizard): string {
  return text().carousel.bots.names[SKILLS[wizard - 1] ?? "expert"];
}

/** Who gets the gold, in a few words. */
export function ending({ players }: RideSetup, winner: number | null, endless = false): string {
  const words = exploreText().endings;
  if (winner === null) return endless ? words.endless : words.nobody;
  return players.includes(winner) ? words.rider(winner) : words.taker(winner);
}

export function outcomeWords(setup: RideSetup, { winner, turns }: Outcome): string {
  return ending(setup, winner, turns === null);
}

export function setupWords({ positions, rings, players, sportsmanship, rotations }: RideSetup) {
  const words = exploreText().setup;
  const rivals = players.length > 1;
  return [
    words.size(positions, rings),
    words.seats(players),
    rivals && (sportsmanship ? words.fair : words.unfair),
    rotations && words.limit(rotations),
  ]
    .filter(Boolean)
    .join(" · ");
}
