/** How far the lesson has come. Only this tab knows, so the next child on a tablet starts anew. */

import * as v from "valibot";
import { note, recall } from "../../browser/tab";
import { TASKS } from "./script";

const KEY = "fringers-tutorial";

const PLACE = v.object({
  moves: v.pipe(v.array(v.string()), v.maxLength(TASKS.length)),
  sawCard: v.boolean(),
  turnedLate: v.boolean(),
});
type Place = v.InferOutput<typeof PLACE>;

export function keptPlace(): Place {
  return v.parse(v.fallback(PLACE, { moves: [], sawCard: false, turnedLate: false }), recall(KEY));
}

export function keepPlace(changes: Partial<Place>): void {
  note(KEY, { ...keptPlace(), ...changes });
}

export function forgetPlace(): void {
  note(KEY, undefined);
}
