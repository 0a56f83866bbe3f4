import { expect, test } from "vitest";
import { divisionWords, methodWords } from "./method";

test.each([
  [1, 5],
  [3, 2],
])("with rider %i at the dispenser, whole rotations end at %i", (first, last) => {
  expect(methodWords({ rings: 17, positions: 5, first })).toContain(`end at rider ${last}.`);
});

test("the last rings are just counted", () => {
  expect(methodWords({ rings: 5, positions: 5, first: 2 })).toContain("Count 5 rings");
});

test("a remainder is counted out from the rider whose turn it is", () => {
  const count = { rings: 18, first: 5, rotations: 3, remainder: 3, lands: 2 };
  expect(divisionWords(count, 5)).toBe("18 ÷ 5 = 3 remainder 3: count 5, 1, 2.");
  expect(divisionWords({ ...count, rings: 15, remainder: 0, lands: 4 }, 5)).toContain("ends at 4");
});
