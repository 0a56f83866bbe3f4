import { expect, test } from "vitest";
import { MAX_POSITIONS } from "../constants.gen";
import { endsBeforeGold, type Places, placesOn } from "./resize";

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const PAIRS = upTo(MAX_POSITIONS).flatMap((a) => upTo(MAX_POSITIONS).map((b): Places => [a, b]));

function gap(size: number, [first, second]: Places): number {
  return Math.min((first - second + size) % size, (second - first + size) % size);
}

test("stepping down to two positions and up again leaves the riders apart", () => {
  const sizes = [5, 4, 3, 2, 3, 4, 5, 6];
  expect(sizes.reduce((places, size) => placesOn(size, places), [3, 6] as Places)).toEqual([2, 4]);
});

test.each(upTo(MAX_POSITIONS).slice(1))("on %i positions only illegal places move", (size) => {
  for (const adjacent of [false, true]) {
    const least = adjacent || size < 4 ? 1 : 2;
    for (const before of PAIRS) {
      const after = placesOn(size, before, adjacent);
      expect(Math.max(...after)).toBeLessThanOrEqual(size);
      expect(gap(size, after)).toBeGreaterThanOrEqual(least);
      if (Math.max(...before) <= size && gap(size, before) >= least) expect(after).toEqual(before);
    }
  }
});

test("a limit is too short only if the gold lies beyond its last turn", () => {
  expect(endsBeforeGold({ positions: 4, rings: 20, rotations: 5 })).toBe(false);
  expect(endsBeforeGold({ positions: 4, rings: 21, rotations: 5 })).toBe(true);
  expect(endsBeforeGold({ positions: 4, rings: 200, rotations: null })).toBe(false);
});
