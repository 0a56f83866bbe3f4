import type { Ridden, RideSetup } from "../../net/protocol.gen";
import { setupQuery } from "../setupQuery";

export interface Reviewing {
  /** Who rode as the set-up's second player, and does so again in another try. */
  wizard?: Ridden["wizard"];
  /** The position of the reader, who is called "you" and comes first. */
  you?: number;
  /** Of the Real Players, in the set-up's order. */
  names?: readonly string[];
  /** Which children are drawn for them. */
  looks?: readonly number[];
  /** Whether the winner missed the claim, and so won half a ring. */
  half?: boolean;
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
    ["wizard", String(about.wizard ?? "")],
    ["you", String(about.you ?? "")],
    ...(about.names ?? []).map((name): [string, string] => ["name", name]),
    ["looks", about.looks?.join(",") ?? ""],
    ["half", about.half ? "yes" : ""],
    ["back", about.back ?? ""],
  ])}`;
}
