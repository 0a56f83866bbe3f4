import { expect, test } from "vitest";
import type { MistakeView } from "../../../net/protocol.gen";
import { describeMistake, summarizeMistakes } from "./mistakeWords";

const exact: MistakeView = {
  first: 3,
  last: 3,
  cost: 2,
  least_cost: 2,
  proved: true,
  better: [],
  cause: { kind: "buried", ring: "R" },
};
const sure = { ...exact, cost: 10, least_cost: 1, proved: false };
const suspected = { ...sure, least_cost: 0 };

test("a mistake is charged only with what is proved", () => {
  const why = "This buried the red ring that had to leave.";
  expect([exact, sure, suspected, { ...sure, last: 9 }].map(describeMistake)).toEqual([
    `A slip! It cost 2 moves. ${why}`,
    `A slip! It cost at least 1 move. ${why}`,
    `Maybe a slip. ${why}`,
    "Slips among moves 3 to 9 cost at least 1 move.",
  ]);
});

test("the summary keeps suspected moves apart", () => {
  expect(summarizeMistakes([exact, exact])).toBe("2 slips cost 4 moves.");
  expect(summarizeMistakes([exact, sure, suspected])).toBe(
    "2 slips cost at least 3 moves. 1 move may be a slip.",
  );
  expect(summarizeMistakes([exact, { ...exact, last: 9 }])).toBe("Slips cost 4 moves.");
  expect(summarizeMistakes([suspected, suspected])).toBe("2 moves may be slips.");
});
