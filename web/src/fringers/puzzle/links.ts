/** A link holds the deal itself, so it stays the same puzzle when the dealer changes. */

import { plain } from "../../browser/typed";
import type { Level, Played } from "../../net/protocol.gen";

export const PUZZLE_PATH = "fringers/puzzle";

/** The level comes last, as chat apps cut a final `-` or `*` off a link. */
export function dealQuery({ hands, cards, level }: Played): string {
  return `?hands=${hands.join()}&cards=${cards.join()}&level=${level}`;
}

/** The server judges whether it is a deal. */
export function dealOfQuery(values: URLSearchParams): Played | null {
  if (!values.has("hands")) return null;
  const list = (name: string) => values.get(name)?.split(",") ?? [];
  const level = plain(values.get("level") ?? "") as Level;
  return { level, hands: list("hands"), cards: list("cards") };
}
