/** The tutorial's progress. Saved per tab, so the next child on a tablet starts anew. */

import * as v from "valibot";
import { loadFromTab, saveInTab } from "../../../browser/tab";
import { TASKS } from "./script";

const KEY = "fringers-tutorial";

const PLACE = v.object({
  moves: v.pipe(v.array(v.string()), v.maxLength(TASKS.length)),
  sawCard: v.boolean(),
  turnedLate: v.boolean(),
});
type Place = v.InferOutput<typeof PLACE>;

export function savedPlace(): Place {
  return v.parse(
    v.fallback(PLACE, { moves: [], sawCard: false, turnedLate: false }),
    loadFromTab(KEY),
  );
}

export function savePlace(changes: Partial<Place>): void {
  saveInTab(KEY, { ...savedPlace(), ...changes });
}

export function forgetPlace(): void {
  saveInTab(KEY, undefined);
}
