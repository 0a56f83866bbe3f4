import type { RideSetup } from "../../../net/protocol.gen";
import { type Riders, ridersQuery, setupQuery } from "../setup/setupQuery";

export const EXPLORER_PATH = "carousel/explorer";

export function explorerPath(setup: RideSetup): string {
  return `${EXPLORER_PATH}?${setupQuery(setup)}`;
}

/** The ride after these choices, or (`watch`) played through them from its start. */
export function ridePath(
  setup: RideSetup,
  view: "ride" | "watch",
  choices = "",
  about: Riders & { back?: string } = {},
): string {
  return `${EXPLORER_PATH}?${setupQuery(setup, [
    ["view", view],
    ["choices", choices],
    ...ridersQuery(about),
    ["back", about.back ?? ""],
  ])}`;
}

/** The same ride, with the player at this position named first. */
export function ledBy(setup: RideSetup, position: number): RideSetup {
  const [first, second] = setup.players;
  return second === position ? { ...setup, players: [second, first] } : setup;
}
