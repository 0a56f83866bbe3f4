/** A link holds the deal itself, so it stays the same puzzle when the dealer changes. */

import { normalized, withoutTrailingPunctuation } from "../../../browser/typed";
import type { Level, WrittenGame } from "../../../net/protocol.gen";

export const PUZZLE_PATH = "fringers/puzzle";
export const DEAL_KEYS = ["level", "hands", "cards"];

const LEVELS: Level[] = ["easy", "medium", "difficult"];

/** The level comes last, as chat apps cut a final `-` or `*` off a link. */
export function dealQuery({ hands, cards, level }: WrittenGame): string {
  return `?hands=${hands.join()}&cards=${cards.join()}&level=${level}`;
}

/** A final `*` is the glitter ring, unless the hands have one already. */
function readHands(typed: string): string {
  const bare = withoutTrailingPunctuation(typed);
  return typed.startsWith(`${bare}*`) && !bare.includes("*") ? `${bare}*` : bare;
}

/** Null without a level. The server judges whether the rest is a deal. */
export function dealOfQuery(values: URLSearchParams): WrittenGame | null {
  const bare = (name: string) => withoutTrailingPunctuation(values.get(name) ?? "");
  const list = (typed: string) => (typed ? typed.split(",") : []);
  const level = LEVELS.find((known) => known === normalized(bare("level")));
  const hands = list(readHands(values.get("hands") ?? ""));
  return level ? { level, hands, cards: list(bare("cards")) } : null;
}
