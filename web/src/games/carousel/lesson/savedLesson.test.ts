import { beforeEach, expect, test } from "vitest";
import type { LessonStep } from "../../../net/protocol.gen";
import { noteAnswer, savedLesson, triedAt } from "./savedLesson";

const CLOCK = { topic: "clock", answer: 5 } as LessonStep;
const OTHER = { seed: 8, step: 4, learnt: ["star"], tried: { star: { seed: 8, numbers: [2] } } };

beforeEach(() => savedLesson.update(() => ({ step: 0, learnt: [], tried: {} })));

test("answers belong to their question, and a topic stays learnt", () => {
  noteAnswer(7, CLOCK, 4);
  expect(savedLesson.value).toMatchObject({ seed: 7, learnt: [] });
  noteAnswer(7, CLOCK, 5);
  expect([triedAt(7, CLOCK), triedAt(8, CLOCK)]).toEqual([[4, 5], []]);
  noteAnswer(8, CLOCK, 1);
  expect(savedLesson.value.learnt).toEqual(["clock"]);
});

test("an answer adds to what another tab has stored", () => {
  localStorage.setItem("ringtable.lesson", JSON.stringify({ ...OTHER, version: 1 }));
  noteAnswer(8, CLOCK, 5);
  expect(savedLesson.value).toMatchObject({ ...OTHER, learnt: ["star", "clock"] });
});

test("a file brings its step to an unused lesson, and otherwise adds its topics", () => {
  savedLesson.merge(OTHER);
  expect(savedLesson.value).toEqual(OTHER);
  savedLesson.merge({ seed: 9, step: 1, learnt: ["clock"], tried: {} });
  expect(savedLesson.value).toEqual({ ...OTHER, learnt: ["star", "clock"] });
});
