import type { RideSetup } from "../../../net/protocol.gen";
import { BEST_WIZARD } from "../constants.gen";
import { type AboutRide, LESSON_PATH, ledBy, ridePath } from "../explorer/explorerLinks";

export const QUESTIONS = [1, 2, 3, 4, 5, 6, 7] as const;
export type QuestionNumber = (typeof QUESTIONS)[number];

export function questionPath(number: number, guess = true): string {
  return `${LESSON_PATH}?question=${number}${guess ? "" : "&answer=yes"}`;
}

export const QUESTIONS_PATH = questionPath(1);

/** A ride against the best Wizard from position `rider`, or alone as the first player. */
export function trialPath(
  setup: RideSetup,
  rider: number | "alone",
  about: AboutRide,
  choices = "",
): string {
  return rider === "alone"
    ? ridePath({ ...setup, players: [setup.players[0]] }, "ride", choices, about)
    : ridePath(ledBy(setup, rider), "ride", choices, { ...about, wizard: BEST_WIZARD });
}
