import { expect, test } from "vitest";
import { methodWords } from "./method";

test.each([
  [1, 5],
  [3, 2],
])("with rider %i at the dispenser, whole rotations end at %i", (first, last) => {
  expect(methodWords({ rings: 17, positions: 5, first })).toContain(`end at rider ${last}.`);
});

test("the last rings are just counted", () => {
  expect(methodWords({ rings: 5, positions: 5, first: 2 })).toContain("Count 5 rings");
});
