/** The tutorial's deal, and the task of each step. */

import type { WrittenGame } from "../../../net/protocol.gen";
import type { Finger } from "../hands";

export const ME = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const NAMES = { left: "Bolt", right: "Dot" };

export const DEAL: WrittenGame = {
  level: "easy",
  hands: ["RY/YT/TK/PR/-", "-/-/-/P/K", "R/Y/T/P/K"],
  cards: ["R/Y/T/P/K"],
};

export const STEPS = [
  "card",
  "drag",
  "tap",
  "own",
  "colour",
  "travel",
  "call",
  "sand",
  "last",
] as const;
export type Step = (typeof STEPS)[number] | "won";

interface Task {
  /** The giver, who passes to the left. */
  seat: number;
  ring: string;
  target: number;
  /** Any finger that the rules allow will do. */
  free?: boolean;
}

/** The passes that win the deal, each with the step that it ends. */
export const TASKS: readonly (Task & { step: Step })[] = [
  { step: "drag", seat: ME, ring: "R", target: 1 },
  { step: "tap", seat: ME, ring: "Y", target: 2 },
  { step: "colour", seat: ME, ring: "K", target: 3, free: true },
  { step: "travel", seat: LEFT, ring: "K", target: 4 },
  { step: "call", seat: RIGHT, ring: "K", target: 5 },
  { step: "last", seat: ME, ring: "T", target: 3 },
];

export const CALLING_FINGER: Finger = { seat: ME, finger: 5 };

/** A few seconds before turning the hourglass would gain time. */
export const SAND = { capacity_ms: 30_000, left_ms: 20_000, time_rings: 3, spare_rings: 2 };
