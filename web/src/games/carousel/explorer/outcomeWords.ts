import { text } from "../../../locales";
import { exploreText } from "../../../locales/explore";
import { isolate } from "../../../locales/format";
import type { RideSetup, SolvedRide, Wizard } from "../../../net/protocol.gen";
import { SKILLS } from "../../../table/game";
import type { Riders } from "../setup/setupQuery";

export type Outcome = SolvedRide["outcome"];

export function wizardName(wizard: Wizard): string {
  return text().carousel.bots.names[SKILLS[wizard - 1] ?? "expert"];
}

/** Who gets the gold, in a few words. */
export function ending(
  { players }: RideSetup,
  winner: number | null,
  { endless, names, wizard }: Riders & { endless?: boolean } = {},
): string {
  const words = exploreText().endings;
  if (winner === null) return endless ? words.endless : words.nobody;
  const player = players.indexOf(winner);
  if (player < 0) return words.taker(winner);
  const name = player === 1 && wizard ? wizardName(wizard) : names?.[player];
  return name ? text().carousel.result.wins(isolate(name)) : words.rider(winner);
}

export function outcomeWords(setup: RideSetup, { winner, turns }: Outcome): string {
  return ending(setup, winner, { endless: turns === null });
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
