/** How far the lesson has got in this browser. */

import * as v from "valibot";
import { COUNT, listOfValid, recordOfValid } from "../../../browser/schemas";
import { Stored } from "../../../browser/stored";
import type { LessonStep } from "../../../net/protocol.gen";

const SEEDS = 2 ** 32;
const SEED = v.pipe(COUNT, v.maxValue(SEEDS - 1));

export const savedLesson = new Stored({
  name: "lesson",
  version: 1,
  schema: v.object({
    /** The questions' seed. Undefined until the lesson has been used. */
    seed: v.fallback(v.optional(SEED), undefined),
    step: v.fallback(COUNT, 0),
    /** The topics with a right answer. */
    learnt: listOfValid(v.string()),
    /** For each topic, the answers to its question from that seed. */
    tried: recordOfValid(v.object({ seed: SEED, numbers: v.array(COUNT) })),
  }),
  merge: (here, arriving) => ({
    ...(here.seed === undefined ? arriving : here),
    learnt: [...new Set([...here.learnt, ...arriving.learnt])],
    tried: { ...arriving.tried, ...here.tried },
  }),
});

export function drawSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

export function triedAt(seed: number, { topic }: LessonStep, saved = savedLesson.value): number[] {
  const tried = saved.tried[topic];
  return tried?.seed === seed ? tried.numbers : [];
}

export function noteAnswer(seed: number, step: LessonStep, number: number): void {
  const { topic, answer } = step;
  savedLesson.update((latest) => ({
    ...latest,
    seed: latest.seed ?? seed,
    learnt: number === answer ? [...new Set([...latest.learnt, topic])] : latest.learnt,
    tried: {
      ...latest.tried,
      [topic]: { seed, numbers: [...triedAt(seed, step, latest), number] },
    },
  }));
}
