import { beforeEach, expect, test, vi } from "vitest";
import { streakOn } from "../../../daily/DailyResults";
import { PATH } from "../path/path";
import { pathScores } from "../path/pathScores";
import { dailyAttempts, NO_ATTEMPT, puzzleAttempts } from "../puzzle/puzzleAttempts";
import { dailyResults } from "./dailyResults";
import { addressAfter } from "./nextPuzzle";
import { type Day, optionsFor } from "./useDailyPuzzle";

const [SUNDAY, MONDAY, TUESDAY] = ["2030-01-06", "2030-01-07", "2030-01-08"];
const WIN = { moves: 1, par: 1, hints: 0 };
const MONDAYS_PUZZLE: Day = {
  day: MONDAY,
  deal: { level: "easy", hands: ["R"], cards: ["R"] },
  way: { moves: ["1.1>2.1"], proved: true },
};

beforeEach(() => {
  for (const { name } of [...dailyResults.items, dailyAttempts, puzzleAttempts, pathScores])
    localStorage.setItem(`ringtable.${name}`, '{"version":1}');
  document.dispatchEvent(new Event("visibilitychange"));
});

function openOn(day: string) {
  vi.setSystemTime(`${day}T12:00`);
  return optionsFor(MONDAYS_PUZZLE);
}

test.each([
  [MONDAY, 1],
  [TUESDAY, 0],
])(
  "Monday's puzzle, begun on %s and won on Tuesday after a reload, makes a streak of %i",
  (begun, streak) => {
    const { attempts, id } = openOn(begun);
    attempts.put(id, () => ({ ...NO_ATTEMPT, moves: ["1.2>2.2"] }));
    const reloaded = openOn(TUESDAY);
    expect(reloaded.attempts.get(reloaded.id)?.moves).toEqual(["1.2>2.2"]);
    reloaded.onWin?.(1, 0);
    expect([dailyResults.scoreOn(MONDAY), streakOn(TUESDAY)]).toEqual([WIN, streak]);
  },
);

test("a puzzle with a hint but no move was not under way at midnight", () => {
  const { attempts, id } = openOn(MONDAY);
  attempts.put(id, () => ({ ...NO_ATTEMPT, hints: 1 }));
  openOn(TUESDAY).onWin?.(1, 0);
  expect(streakOn(TUESDAY)).toBe(0);
});

test("past days lead to the next unsolved one, and today's to the path and then back in time", () => {
  for (const day of [SUNDAY, MONDAY]) dailyResults.record(day, WIN);
  expect(addressAfter(SUNDAY, TUESDAY)).toBe(`fringers/puzzle?play=${TUESDAY}`);
  expect(addressAfter(SUNDAY, MONDAY)).toBe("fringers/puzzle?play=2030-01-05");
  expect(addressAfter(MONDAY, MONDAY)).toBe("fringers/puzzle?path=relay-1");
  for (const { id } of PATH) pathScores.merge({ [id]: { ...WIN, hints: 1 } });
  expect(addressAfter(MONDAY, MONDAY)).toBe("fringers/puzzle?play=2030-01-05");
});
