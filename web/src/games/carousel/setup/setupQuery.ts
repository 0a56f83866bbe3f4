import type { RideSetup, WrittenRide } from "../../../net/protocol.gen";

/** Who the Real Players are. */
export interface Riders {
  /** Who rides as the set-up's second player. */
  wizard?: WrittenRide["wizard"];
  /** In the set-up's order. */
  names?: readonly string[];
  /** Indexes of the children that are drawn for them. */
  looks?: readonly number[];
}

export function ridersQuery({ wizard, names = [], looks = [] }: Riders): [string, string][] {
  return [
    ["wizard", String(wizard ?? "")],
    ...names.map((name): [string, string] => ["name", name]),
    ["looks", looks.join()],
  ];
}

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
