import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { daysOf, monthAfter, monthBefore, weekOf } from "./calendar";
import { DailyResults, streakOn } from "./DailyResults";
import { isDay, today } from "./days";

const WIN = { moves: 20 };

function resultsOf(name: string) {
  const schema = v.object({ moves: v.number() });
  return new DailyResults({ name, schema, beats: (score, other) => score.moves < other.moves });
}

const [puzzles, rides] = [resultsOf("daily"), resultsOf("rides")];

function solve(...days: string[]) {
  for (const day of days) puzzles.record(day, WIN, true);
}

beforeEach(() => {
  for (const { name } of [...puzzles.items, ...rides.items])
    localStorage.setItem(`ringtable.${name}`, '{"version":1}');
  document.dispatchEvent(new Event("visibilitychange"));
  vi.setSystemTime("2030-01-07T12:00");
});
afterEach(() => vi.unstubAllEnvs());

describe("a streak", () => {
  test.each([
    ["a month's end", "2030-04-29 2030-04-30 2030-05-01"],
    ["a year's end", "2030-12-30 2030-12-31 2031-01-01"],
    ["a leap day", "2032-02-28 2032-02-29 2032-03-01"],
    ["a February without one", "2030-02-27 2030-02-28 2030-03-01"],
    ["the start of daylight saving", "2030-03-30 2030-03-31 2030-04-01"],
    ["the end of daylight saving", "2030-10-26 2030-10-27 2030-10-28"],
  ])("runs through %s", (_, days) => {
    vi.stubEnv("TZ", "Europe/Berlin");
    solve(...days.split(" "));
    expect(streakOn(days.slice(-10))).toBe(3);
  });

  test("is broken by a leap day that was missed", () => {
    solve("2032-02-27", "2032-02-28", "2032-03-01");
    expect(streakOn("2032-03-01")).toBe(1);
  });

  test("lives through the next day, and no longer", () => {
    solve("2030-01-06", "2030-01-07");
    expect(["2030-01-07", "2030-01-08", "2030-01-09"].map(streakOn)).toEqual([2, 2, 0]);
  });

  test("joins the days of two devices", () => {
    solve("2030-01-05", "2030-01-07");
    puzzles.items[0]?.addFromFile({ version: 1, "2030-01-06": WIN });
    expect(streakOn("2030-01-07")).toBe(3);
  });

  test("counts a day once, whichever games were solved", () => {
    solve("2030-01-05", "2030-01-07");
    rides.record("2030-01-06", WIN, true);
    rides.record("2030-01-07", WIN);
    expect(streakOn("2030-01-07")).toBe(3);
    expect(puzzles.scoreOn("2030-01-06")).toBeNull();
  });

  test("is not mended from the archive, though the day gets its score", () => {
    solve("2030-01-05", "2030-01-07");
    puzzles.record("2030-01-06", WIN);
    expect(streakOn("2030-01-07")).toBe(1);
    expect(puzzles.scoreOn("2030-01-06")).toEqual(WIN);
  });

  test("keeps a day whose score is bettered from the archive", () => {
    solve("2030-01-06");
    puzzles.record("2030-01-06", { moves: 13 });
    expect(streakOn("2030-01-07")).toBe(1);
    expect(puzzles.scoreOn("2030-01-06")).toEqual({ moves: 13 });
  });

  test("builds on a day that another tab has just solved", () => {
    localStorage.setItem("ringtable.daily", JSON.stringify({ version: 1, "2030-01-06": WIN }));
    solve("2030-01-07");
    expect(streakOn("2030-01-07")).toBe(2);
  });
});

describe("a day", () => {
  test.each([
    ["Pacific/Auckland", "2030-01-07T10:59:59Z", "2030-01-07", "2030-01-08"],
    ["America/Los_Angeles", "2030-01-08T07:59:59Z", "2030-01-07", "2030-01-08"],
    // Days of 23 and of 25 hours, and a night whose clocks skip midnight.
    ["Europe/Berlin", "2030-03-31T21:59:59Z", "2030-03-31", "2030-04-01"],
    ["Europe/Berlin", "2030-10-27T22:59:59Z", "2030-10-27", "2030-10-28"],
    ["America/Sao_Paulo", "2018-11-04T02:59:59Z", "2018-11-03", "2018-11-04"],
  ])("in %s ends a second after %s", (zone, instant, before, after) => {
    vi.stubEnv("TZ", zone);
    vi.setSystemTime(instant);
    expect(today()).toBe(before);
    vi.advanceTimersByTime(1000);
    expect(today()).toBe(after);
  });

  test.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 2, 0]]])(
    "keeps its best win, in the order %s",
    (order) => {
      const wins = [WIN, { moves: 22 }, { moves: 21 }];
      for (const index of order) puzzles.record("2030-01-06", wins[index] ?? WIN, index !== 1);
      expect(puzzles.scoreOn("2030-01-06")).toEqual(WIN);
    },
  );

  test("lies in a week from Monday to Sunday", () => {
    const week = weekOf("2032-02-29");
    expect([week[0], week[6], week.length]).toEqual(["2032-02-23", "2032-02-29", 7]);
  });

  test("is one of the calendar", () => {
    const typed = ["2032-02-29", "2030-02-29", "2030-1-7", "0000-01-01", "today", ""];
    expect(typed.filter(isDay)).toEqual(["2032-02-29"]);
  });
});

test.each([
  ["2032-01-01", "2032-02-01", 29, "2032-03-01"],
  ["2030-01-01", "2030-02-01", 28, "2030-03-01"],
  ["2030-11-01", "2030-12-01", 31, "2031-01-01"],
])("after %s comes the month of %s, with %i days", (before, month, days, after) => {
  expect([monthBefore(month), daysOf(month).length, monthAfter(month)]).toEqual([
    before,
    days,
    after,
  ]);
});
