import { useEffect, useState } from "preact/hooks";
import { study } from "../../net/api";
import type { CardColour } from "../../net/protocol.gen";

/** The server's word on each card: its colour, null if it is no card, or nothing yet. */
export function useCardColours(cards: string[]): ReadonlyMap<string, CardColour | null> {
  const [known, setKnown] = useState(new Map<string, CardColour | null>());
  useEffect(() => {
    if (cards.every((card) => known.has(card))) return;
    study("fringers/cards", { cards }).then((answer) => {
      const judged = answer?.colours.map((colour, index) => [cards[index] ?? "", colour] as const);
      if (judged) setKnown((before) => new Map([...before, ...judged]));
    });
  }, [cards.join()]);
  return known;
}
