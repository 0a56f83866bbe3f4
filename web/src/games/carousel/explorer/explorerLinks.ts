import type { RideSetup } from "../../../net/protocol.gen";
import { type Riders, ridersQuery, setupQuery } from "../setup/setupQuery";

export const LESSON_PATH = "carousel/lesson";
/** Leads to the lesson's "Try any ride", and fills in a set-up where the query has none. */
export const EXPLORER_PATH = "carousel/explorer";

export interface AboutRide extends Riders {
  /** Where the back button leads, if not to the set-up's or the question's card. */
  back?: string;
  /** The number of the question that the ride is tried for. */
  question?: number;
  /** Whether to hide what the solver knows. */
  guess?: boolean;
}

export function explorerPath(setup: RideSetup, guess = false): string {
  return `${LESSON_PATH}?${setupQuery(setup, [["answer", guess ? "no" : ""]])}`;
}

/** The ride after these choices, or (`watch`) played through them from its start. */
export function ridePath(
  setup: RideSetup,
  view: "ride" | "watch",
  choices = "",
  about: AboutRide = {},
): string {
  return `${LESSON_PATH}?${setupQuery(setup, [
    ["view", view],
    ...ridersQuery(about),
    ["question", String(about.question ?? "")],
    ["answer", about.guess ? "no" : ""],
    ["back", about.back ?? ""],
    ["choices", choices],
  ])}`;
}

/** The same ride, with the player at this position named first. */
export function ledBy(setup: RideSetup, position: number): RideSetup {
  const [first, second] = setup.players;
  return second === position ? { ...setup, players: [second, first] } : setup;
}
