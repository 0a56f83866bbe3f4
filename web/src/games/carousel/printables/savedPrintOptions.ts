/** The print form, as it was last used in this browser. */

import * as v from "valibot";
import { LANGUAGES, type Language } from "../../../browser/languages";
import { Stored } from "../../../browser/stored";
import { MAX_EXERCISES, MAX_KIT_POSITIONS, MIN_KIT_POSITIONS } from "../constants.gen";

/** What the lesson guide asks a teacher to prepare. */
const FOR_THE_GUIDE = { count: 8, positions: 4 };

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const savedPrintOptions = new Stored({
  name: "print",
  version: 1,
  schema: v.object({
    paper: v.fallback(v.picklist(["worksheet", "kit", "guide"]), "worksheet"),
    /** Undefined means the page's language. */
    language: v.fallback(v.optional(v.picklist(Object.keys(LANGUAGES) as Language[])), undefined),
    count: v.fallback(between(1, MAX_EXERCISES), FOR_THE_GUIDE.count),
    /** Undefined until the form has been used. */
    seed: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^-?\d{1,20}$/))), undefined),
    key: v.fallback(v.boolean(), true),
    positions: v.fallback(between(MIN_KIT_POSITIONS, MAX_KIT_POSITIONS), FOR_THE_GUIDE.positions),
  }),
});
