import { expect, test } from "vitest";
import { shareText } from "../daily/ShareResult";
import { beats, starsFor } from "./stars";

test.each([
  [20, 20, 0, 3],
  [19, 20, 0, 3],
  [20, 20, 1, 2],
  [19, 20, 9, 2],
  [20, 20, 11, 1],
  [28, 20, 0, 2],
  [29, 20, 0, 1],
  [5, 2, 0, 2],
  [8, 2, 0, 1],
])("%i moves at par %i with %i hints earn %i stars", (moves, par, hints, stars) => {
  expect(starsFor({ moves, par, hints })).toBe(stars);
});

test("scores rank by stars, then by moves, then by hints", () => {
  const ranked = [
    [20, 0],
    [19, 1],
    [20, 1],
    [20, 3],
    [23, 0],
  ].map(([moves = 0, hints = 0]) => ({ moves, hints, par: 20 }));
  for (const [place, score] of ranked.entries())
    expect(ranked.map((other) => beats(score, other))).toEqual(ranked.map((_, at) => place < at));
});

test("a shared result shows the star that a hint has cost", () => {
  expect(shareText("2030-01-07", { moves: 13, par: 13, hints: 1 })).toContain(
    "★★☆ 13 moves, 1 hint",
  );
});
