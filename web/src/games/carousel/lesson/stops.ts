/** The lesson is one trail: its steps, then any ride, then the questions. The query names a stop. */

import { wholeNumber } from "../../../browser/typed";
import type { RideSetup } from "../../../net/protocol.gen";
import { QUESTION_TOPICS as TOPICS } from "../constants.gen";
import { explorerPath, LESSON_PATH } from "../explorer/explorerLinks";
import { QUESTIONS, type QuestionNumber, questionPath } from "../questions/questionLinks";
import {
  backOf,
  choicesOf,
  flag,
  given,
  optionalNumber,
  ridersOf,
  setupOf,
} from "../setup/rideOfQuery";

const FIRST_SETUP = { positions: "5", rings: "18", players: "1,3" };
/** What the steps have taught is enough to work this one out. */
const AFTER_THE_STEPS: RideSetup = { positions: 5, rings: 24, players: [1] };

export const ANY_RIDE_PATH = explorerPath(AFTER_THE_STEPS, true);

/** `index` counts from 0. Any ride comes after the last step. */
export function stepPath(index: number): string {
  return index < TOPICS.length ? `${LESSON_PATH}?step=${index + 1}` : ANY_RIDE_PATH;
}

function hasSize(query: URLSearchParams): boolean {
  return query.has("positions") || query.has("rings");
}

/** Fills in what a link leaves out with the defaults. A size without players means one player. */
function withDefaults(query: URLSearchParams): URLSearchParams {
  const missing = Object.entries(FIRST_SETUP).filter(
    ([name]) => !query.has(name) && !(name === "players" && hasSize(query)),
  );
  return new URLSearchParams([...query, ...missing]);
}

function readRide(query: URLSearchParams, question: QuestionNumber | undefined) {
  const setup = setupOf(withDefaults(query));
  const [choices, view] = [choicesOf(query), given(query, "view")];
  const guess = !flag(query, "answer", true);
  if (!view && !choices) return { at: "set-up", setup, guess } as const;
  const about = { ...ridersOf(query), back: backOf(query), question, guess };
  return { at: "ride", setup, choices, watch: view === "watch" ? choices : "", about } as const;
}

/** `saved` is the index of the step at which the lesson was left. Throws as `rideOfQuery` does. */
export function readStop(path: string, query: URLSearchParams, hash: string, saved: number) {
  const moved = (to: string) => ({ at: "moved", to }) as const;
  if (path.includes("/explorer")) return moved(`${LESSON_PATH}?${withDefaults(query)}`);
  if (path.includes("/questions")) {
    const rider = flag(query, "alone") ? ("alone" as const) : wholeNumber(given(query, "rider"));
    const question = QUESTIONS.find((number) => number === wholeNumber(given(query, "try")));
    if (question) return { at: "trial", question, rider, choices: choicesOf(query) } as const;
    return moved(questionPath(Number(hash.match(/^#q([1-7])\b/)?.[1] ?? 1)));
  }
  const question = optionalNumber(query, "question", 1, QUESTIONS.length) as
    | QuestionNumber
    | undefined;
  if (hasSize(query)) return readRide(query, question);
  if (question) return { at: "question", question, guess: !flag(query, "answer") } as const;
  const step = optionalNumber(query, "step", 1, TOPICS.length);
  return step ? ({ at: "step", index: step - 1 } as const) : moved(stepPath(saved));
}

export type Stop = ReturnType<typeof readStop>;
export type StopAt<At> = Extract<Stop, { at: At }>;
