import { expect, test } from "vitest";
import released from "../../../../../tests/data/browser-1.json";
import later from "../../../../../tests/data/browser-4.json";
import { changeOptions, plan } from "./plan";

const { version, ...saved } = later["ringtable.ringmaster"];

function afterChangeOver(stored: object) {
  localStorage.setItem("ringtable.ringmaster", JSON.stringify({ version, ...stored }));
  changeOptions({ hints: false });
  return plan.value;
}

test("a change keeps all that a released page, or another tab, has saved", () => {
  expect(afterChangeOver(saved)).toEqual(saved);
});

test("a plan from before Work it out keeps its star", () => {
  const { version, ...first } = released["ringtable.ringmaster"];
  const upgraded = { ...first, options: { ...first.options, work_it_out: false } };
  expect(afterChangeOver({ version, ...first })).toEqual(upgraded);
});

test("nonsense costs only its own field", () => {
  const nonsense = { positions: 99, rings: 1.5, pace: "warp", looks: [8, 0], places: [0, 1] };
  const usual = { positions: 4, rings: 19, pace: "steady", looks: [2, 3], places: null };
  const read = afterChangeOver({ ...saved, options: { ...saved.options, ...nonsense } });
  expect(read).toEqual({ ...saved, options: { ...saved.options, ...usual } });
});

test("the table stays out of a file, since no other device can run it", () => {
  afterChangeOver(saved);
  expect(plan.forFile()).toHaveProperty("names", ["Hal", "Ida"]);
  expect(plan.forFile()).not.toHaveProperty("table");
});
