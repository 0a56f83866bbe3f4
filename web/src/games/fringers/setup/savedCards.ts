import * as v from "valibot";
import { listOfValid } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import { CARD } from "./cardDraft";

export const including = (cards: string[], ...more: string[]) => [...new Set([...cards, ...more])];
export const without = (cards: string[], ...fewer: string[]) =>
  cards.filter((card) => !fewer.includes(card));

/** The user's own cards, in the notation. */
export const savedCards = new Stored({
  name: "cards",
  version: 1,
  schema: v.object({ cards: listOfValid(CARD) }),
  merge: (here, arriving) => ({ cards: including(here.cards, ...arriving.cards) }),
  persist: true,
});
