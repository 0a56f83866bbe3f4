/** The saved state of a game with the real box. */

import * as v from "valibot";
import { COUNT } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import type { BoxResult, BoxSetup } from "../../../net/protocol.gen";
import {
  MAX_PLAYERS,
  MAX_SAND_SECONDS,
  MAX_TIME_RINGS,
  MIN_PLAYERS,
  MIN_SAND_SECONDS,
  USUAL_SAND_SECONDS,
} from "../constants.gen";

export type Setup = Required<BoxSetup>;
const STAGES = ["setup", "dealt", "playing", "won", "lost"] as const;

export interface SavedGame {
  /** "damaged" marks a save of which only the set-up could be read. */
  stage: (typeof STAGES)[number] | "damaged";
  setup: Setup;
  /** The rounds before the current one, whose result can still be corrected. */
  rounds: BoxResult[];
  cards: string[];
  left_ms: number;
  spare_rings: number;
}

const between = (least: number, most: number) => v.pipe(COUNT, v.minValue(least), v.maxValue(most));

const SETUP = v.object({
  players: between(MIN_PLAYERS, MAX_PLAYERS),
  level: v.optional(v.picklist(["easy", "medium", "difficult"]), "easy"),
  colour: v.optional(v.picklist(["green", "yellow", "red"]), "green"),
  bling: v.optional(v.boolean(), false),
  series: v.nullish(v.picklist(["three-in-a-row", "ten-points", "ladder"]), null),
  time_rings: v.nullish(between(1, MAX_TIME_RINGS), null),
  sand_seconds: v.optional(between(MIN_SAND_SECONDS, MAX_SAND_SECONDS), USUAL_SAND_SECONDS),
});

const USUAL_SETUP = v.parse(SETUP, { players: MIN_PLAYERS });

const GAME = v.object({
  stage: v.optional(v.picklist(STAGES), "setup"),
  setup: v.optional(SETUP, USUAL_SETUP),
  rounds: v.optional(v.array(v.object({ cards: v.array(v.string()), won: v.boolean() })), []),
  cards: v.optional(v.array(v.string()), []),
  // Damaged values count as a full hourglass: they are later capped to the round's own.
  left_ms: v.fallback(v.pipe(v.number(), v.minValue(0)), MAX_SAND_SECONDS * 1000),
  spare_rings: v.fallback(COUNT, MAX_TIME_RINGS),
});

const DAMAGED_GAME = v.pipe(
  v.object({ setup: v.fallback(SETUP, USUAL_SETUP) }),
  v.transform((sound): SavedGame => ({ ...v.parse(GAME, sound), stage: "damaged" })),
);

export function isDealt({ stage }: SavedGame): boolean {
  return stage !== "setup" && stage !== "damaged";
}

/** Includes the current round once it has a result. */
export function finishedRounds({ stage, rounds, cards }: SavedGame): BoxResult[] {
  const over = stage === "won" || stage === "lost";
  return over ? [...rounds, { cards, won: stage === "won" }] : rounds;
}

/** Whether `later` is the same game with more rounds played. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  const [before, after] = [finishedRounds(earlier), finishedRounds(later)];
  return (
    after.length > before.length &&
    JSON.stringify([later.setup, after.slice(0, before.length)]) ===
      JSON.stringify([earlier.setup, before])
  );
}

export const savedBox = new Stored<SavedGame>({
  name: "box",
  version: 1,
  schema: v.union([GAME, DAMAGED_GAME]),
  merge: (here, arriving) =>
    (isDealt(here) ? continues(arriving, here) : isDealt(arriving)) ? arriving : here,
});
