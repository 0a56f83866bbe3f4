import { t } from "../../../locales";
import { addressee, allOf, isolate } from "../../../locales/format";
import type { RideSetup, SolvedRide, Wizard } from "../../../net/protocol.gen";
import { SKILLS } from "../../../table/game";
import type { Riders } from "../setup/setupQuery";

export type Outcome = SolvedRide["outcome"];

export function wizardName(wizard: Wizard): string {
  return t(`carousel.bots.names.${SKILLS[wizard - 1] ?? "expert"}`);
}

/** Who gets the gold, in a few words. */
export function ending(
  { players }: RideSetup,
  winner: number | null,
  { endless, names, wizard }: Riders & { endless?: boolean } = {},
): string {
  if (winner === null)
    return endless ? t("carousel.endings.endless") : t("carousel.endings.nobody");
  const player = players.indexOf(winner);
  if (player < 0) return t("carousel.endings.taker", { position: winner });
  const name = player === 1 && wizard ? wizardName(wizard) : names?.[player];
  return name
    ? t("carousel.result.wins", addressee(isolate(name)))
    : t("carousel.endings.rider", { position: winner });
}

export function outcomeWords(setup: RideSetup, { winner, turns }: Outcome): string {
  return ending(setup, winner, { endless: turns === null });
}

export function setupWords({ positions, rings, players, sportsmanship, rotations }: RideSetup) {
  const rivals = players.length > 1;
  return [
    t("carousel.summary.size", { positions, rings }),
    t("carousel.summary.seats", { alone: players.length < 2, seats: allOf(players) }),
    rivals && (sportsmanship ? t("carousel.summary.fair") : t("carousel.summary.unfair")),
    rotations && t("carousel.summary.limit", { rotations }),
  ]
    .filter(Boolean)
    .join(" · ");
}
