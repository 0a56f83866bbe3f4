import type { RideSetup } from "../net/protocol.gen";

/** A set-up as the query of an address. The usual rules are left out. */
export function setupQuery(setup: RideSetup, more: [string, string][] = []): string {
  const query = new URLSearchParams({
    positions: String(setup.positions),
    rings: String(setup.rings),
    players: setup.players.join(),
  });
  if (setup.sportsmanship === false) query.set("sportsmanship", "no");
  if (setup.allow_adjacent) query.set("adjacent", "yes");
  if (setup.rotations) query.set("rotations", String(setup.rotations));
  for (const [name, value] of more) if (value) query.append(name, value);
  return String(query).replaceAll("%2C", ",");
}
