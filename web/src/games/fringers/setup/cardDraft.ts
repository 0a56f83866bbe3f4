import * as v from "valibot";
import { Stored } from "../../../browser/stored";

export const PLAIN_CARD = "R/Y/T/P/K";

const FIVE_FINGERS = /^(?:(?:[RYTPK]+|-|x)\/){4}(?:[RYTPK]+|-|x)$/;
const ringsOf = (card: string) => [...card.replace(/[^A-Z]/g, "")].sort().join("");

const DRAFT = v.pipe(
  v.string(),
  v.regex(FIVE_FINGERS),
  v.check((card) => ringsOf(card) === ringsOf(PLAIN_CARD)),
);

/** The card in the editor, in the notation. It has every ring once, but may break other rules. */
export const cardDraft = new Stored({
  name: "card-draft",
  version: 1,
  schema: v.object({ card: v.fallback(DRAFT, PLAIN_CARD) }),
});
