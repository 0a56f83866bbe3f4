import { beforeEach, expect, test } from "vitest";
import sample from "../../../../../tests/data/browser-4.json";
import { NO_ATTEMPT, puzzleAttempts } from "../puzzle/puzzleAttempts";
import { puzzleOfQuery } from "../puzzle/puzzleOfQuery";
import { nextAfter, PATH, type PathPuzzle, starsOf, suggested } from "./path";
import { pathScores } from "./pathScores";
import { invitationTo } from "./pathWords";

const step = (id: string) => PATH.find((puzzle) => puzzle.id === id) as PathPuzzle;

function solve(puzzles: readonly PathPuzzle[], hints = 0) {
  for (const { id, way } of puzzles)
    pathScores.merge({ [id]: { moves: way.moves.length, par: way.moves.length, hints } });
}

beforeEach(() => {
  pathScores.update(() => ({}));
  puzzleAttempts.update(() => ({ attempts: [] }));
});

test("the path starts with two moves, and goes on from the puzzle that was played last", () => {
  expect(suggested()?.way.moves).toHaveLength(2);
  for (const id of ["?path=towers-6", "?play=2030-01-07"]) puzzleAttempts.put(id, () => NO_ATTEMPT);
  expect(suggested()?.id).toBe("towers-6");
  solve([step("towers-6"), step("leaving-1")], 1);
  expect(suggested()?.id).toBe("leaving-2");
});

test("two moves are promised only on the way to the first puzzle, while it is unsolved", () => {
  const invitations = () => ["relay-1", "towers-4"].map(step).map(invitationTo);
  expect(invitations()).toEqual(["Start with two moves", "Next: Towers 4"]);
  solve([step("relay-1")], 1);
  expect(invitations()).toEqual(["Next: Pass it on 1", "Next: Towers 4"]);
});

test("after the last puzzle come those that were skipped, and then those that lack a star", () => {
  const [skipped, hinted, last] = [step("stacks-2"), step("lap-1"), step("finale-6")];
  solve([hinted], 1);
  solve(PATH.filter((puzzle) => puzzle !== skipped && puzzle !== hinted));
  expect(nextAfter(last)).toBe(skipped);
  solve([skipped]);
  expect([nextAfter(last), nextAfter(hinted)]).toEqual([hinted, undefined]);
  solve([hinted]);
  expect(suggested()).toBeUndefined();
});

test("stars from a file and from another tab add up, and the better stay", () => {
  solve([step("relay-1")], 1);
  const otherTab = { ...pathScores.forFile(), "stacks-3": { moves: 6, par: 6, hints: 0 } };
  localStorage.setItem("ringtable.puzzle-path", JSON.stringify(otherTab));
  expect(pathScores.addFromFile(sample["ringtable.puzzle-path"])).toBe("whole");
  expect(["relay-1", "stacks-3", "relay-2"].map(step).map(starsOf)).toEqual([3, 3, 0]);
});

test.each([
  ["path=Stacks-3).", "stacks-3", null],
  ["path=stacks-7", undefined, null],
  ["play=2030-01-07.", undefined, "2030-01-07"],
  ["play=2030-01-08", undefined, null],
])("on 7 January, ?%s names the step %s and the day %s", (typed, id, day) => {
  const named = puzzleOfQuery(new URLSearchParams(typed), "2030-01-07");
  expect([named.step?.id, named.day, named.deal]).toEqual([id, day, null]);
});
