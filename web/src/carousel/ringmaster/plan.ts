import * as v from "valibot";
import { Stored } from "../../browser/stored";
import { ringmasterText } from "../../locales/ringmaster";
import { tidyName } from "../../table/names";
import type { RideOptions } from "../riders";

export interface Plan {
  /** The code of the table that this device last ran, or "". */
  table: string;
  players: 1 | 2;
  /** As typed. */
  names: [string, string];
  options: RideOptions;
}

const USUAL: Plan = {
  table: "",
  players: 2,
  names: ["", ""],
  options: {
    game: "carousel",
    positions: 4,
    rings: 19,
    places: null,
    sportsmanship: true,
    missed_claim: "half",
    allow_adjacent: false,
    rotations: null,
    marker: true,
    hints: false,
    pace: "steady",
    looks: [2, 3],
  },
};

/** What was saved, with the usual value for each part that has not the usual shape. */
function mended<T>(saved: unknown, usual: T): T {
  if (typeof usual !== "object" || usual === null) {
    return typeof saved === typeof usual ? (saved as T) : usual;
  }
  const parts = Object.entries(usual).map(([key, part]) => [key, mended(Object(saved)[key], part)]);
  return (Array.isArray(usual) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}

function read(saved: Record<string, unknown>): Plan {
  const { options, players, ...rest } = mended(saved, USUAL);
  const { places, rotations } = Object(saved.options);
  return {
    ...rest,
    players: players === 1 ? 1 : 2,
    options: {
      ...options,
      places: places ? mended<[number, number]>(places, [1, 3]) : null,
      rotations: typeof rotations === "number" ? rotations : null,
    },
  };
}

/** The next ride, as the Ringmaster has set it up. The ride itself is kept by its table. */
export const plan = new Stored<Plan>({
  name: "ringmaster",
  version: 1,
  schema: v.pipe(v.looseObject({}), v.transform(read)),
});

export function changePlan(changes: Partial<Plan>): void {
  plan.change(changes);
}

export function changeOptions(changes: Partial<RideOptions>): void {
  changePlan({ options: { ...plan.peek().options, ...changes } });
}

/** As the table will spell them. A child who types no name has that of their rider. */
export function namesOf({ names, options, players }: Plan): string[] {
  const [first = "", second = ""] = names.map(
    (name, index) => tidyName(name) || ringmasterText().looks[options.looks[index] ?? 0],
  );
  const twin = first.toLowerCase() === second.toLowerCase();
  return [first, twin ? `${[...second].slice(0, 18).join("")} 2` : second].slice(0, players);
}
