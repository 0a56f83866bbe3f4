import * as v from "valibot";
import { FLAG, TEXT } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import { MAX_POSITIONS, MAX_RINGS, MAX_ROTATIONS, MIN_POSITIONS } from "../constants.gen";
import type { RideOptions } from "../ride/riders";
import { LOOK } from "../setup/savedLook";

export interface Plan {
  /** The code of the table that this device last ran, or "". No other device can run it. */
  table: string;
  players: 1 | 2;
  /** As typed. */
  names: [string, string];
  options: RideOptions;
}

function between(min: number, max: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const PLACE = between(1, MAX_POSITIONS);
const USUALLY_ON = v.fallback(v.boolean(), true);

const OPTIONS = v.object({
  game: v.fallback(v.literal("carousel"), "carousel"),
  positions: v.fallback(between(MIN_POSITIONS, MAX_POSITIONS), 4),
  rings: v.fallback(between(1, MAX_RINGS), 19),
  places: v.fallback(v.nullable(v.tuple([PLACE, PLACE])), null),
  sportsmanship: USUALLY_ON,
  missed_claim: v.fallback(v.picklist(["half", "lost", "automatic"]), "half"),
  allow_adjacent: FLAG,
  rotations: v.fallback(v.nullable(between(1, MAX_ROTATIONS)), null),
  marker: USUALLY_ON,
  hints: FLAG,
  pace: v.fallback(v.picklist(["step", "slow", "steady", "fast"]), "steady"),
  looks: v.fallback(v.tuple([LOOK, LOOK]), [2, 3]),
  work_it_out: FLAG,
});

const PLAN: v.GenericSchema<unknown, Plan> = v.object({
  table: v.fallback(v.pipe(v.string(), v.regex(/^[A-Z\d]*$/)), ""),
  players: v.fallback(v.picklist([1, 2]), 2),
  names: v.fallback(v.tuple([TEXT, TEXT]), ["", ""]),
  options: v.fallback(OPTIONS, () => v.parse(OPTIONS, {})),
});

/** The next ride's set-up. A ride under way is stored by its table. */
export const plan = new Stored<Plan>({
  name: "ringmaster",
  version: 2,
  schema: PLAN,
  upgrade: (saved) => ({ ...saved, options: { ...Object(saved.options), work_it_out: false } }),
  secret: ["table"],
});

export function changePlan(changes: Partial<Plan>): void {
  plan.change(changes);
}

export function changeOptions(changes: Partial<RideOptions>): void {
  plan.update((latest) => ({ ...latest, options: { ...latest.options, ...changes } }));
}
