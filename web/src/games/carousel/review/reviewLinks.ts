import type { RideSetup } from "../../../net/protocol.gen";
import { type Riders, ridersQuery, setupQuery } from "../setup/setupQuery";

export interface Reviewing extends Riders {
  /** The position of the reader, who is called "you" and comes first. */
  you?: number;
  /** Whether the winner won only half a ring. */
  half?: boolean;
  /** Whether that was for an invalid claim, and not for a missed one. */
  miscounted?: boolean;
  /** The path that the review leads back to. */
  back?: string;
}

/**
 * `choices` has a T or P for each turn of either Real Player at a silver ring, a Wizard's too.
 * Claims need no letter: a pass that a claim would have forbidden shows that it was missed.
 */
export function reviewPath(setup: RideSetup, choices: string, about: Reviewing = {}): string {
  return `carousel/review?${setupQuery(setup, [
    ["choices", choices],
    ...ridersQuery(about),
    ["you", String(about.you ?? "")],
    ["half", about.half ? "yes" : ""],
    ["miscounted", about.miscounted ? "yes" : ""],
    ["back", about.back ?? ""],
  ])}`;
}
