import * as v from "valibot";
import { Stored } from "../../../browser/stored";
import { normalized } from "../../../browser/typed";

export const PLAIN_CARD = "R/Y/T/P/K";

const FIVE_FINGERS = /^(?:(?:[RYTPK]+|-|x)\/){4}(?:[RYTPK]+|-|x)$/;
const ringsOf = (card: string) => [...card.replace(/[^A-Z]/g, "")].sort().join("");

/** A card that the editor can draw. It has every ring once, but may break other rules. */
export const CARD = v.pipe(
  v.string(),
  v.transform((card) => normalized(card).toUpperCase().replaceAll("X", "x")),
  v.regex(FIVE_FINGERS),
  v.check((card) => ringsOf(card) === ringsOf(PLAIN_CARD)),
);

/** The card in the editor, in the notation. */
export const cardDraft = new Stored({
  name: "card-draft",
  version: 1,
  schema: v.object({ card: v.fallback(CARD, PLAIN_CARD) }),
});
