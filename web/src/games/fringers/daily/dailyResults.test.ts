import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { dailyResults, isDay, record, scoreOn, streakOn, today, weekOf } from "./dailyResults";

const WIN = { moves: 20, par: 13, hints: 1 };

function solve(...days: string[]) {
  for (const day of days) record(day, WIN);
}

beforeEach(() => dailyResults.update(() => ({})));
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
    dailyResults.merge({ "2030-01-06": WIN });
    expect(streakOn("2030-01-07")).toBe(3);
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
    "keeps the shortest win with the fewest hints, in the order %s",
    (order) => {
      const wins = [WIN, { ...WIN, hints: 3 }, { ...WIN, moves: 21, hints: 0 }];
      for (const index of order) record("2030-01-07", wins[index] ?? WIN);
      expect(scoreOn("2030-01-07")).toEqual(WIN);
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
