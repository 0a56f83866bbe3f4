import { beforeEach, expect, test, vi } from "vitest";
import sample from "../../../../../tests/data/browser-4.json";
import { streakOn } from "../../../daily/DailyResults";
import { study } from "../../../net/api";
import { SAVED_ITEMS } from "../savedItems";
import { DailyAttempt, submitLeftRides } from "./DailyAttempt";
import { dayOfPuzzle } from "./dailyLinks";
import { dailyRides } from "./savedRides";

vi.mock("../../../net/api");

const [MONDAY, TUESDAY, WEDNESDAY] = ["2030-01-07", "2030-01-08", "2030-01-09"];
const WIN = "PT";
const answer = (choices: string) => ({ said: 1, choices, noMore: false });
const itIs = (day: string) => vi.setSystemTime(`${day}T12:00`);

function finish(choices: string) {
  const attempt = new DailyAttempt(MONDAY);
  attempt.keep(answer(choices));
  return attempt.submit(answer(choices), choices);
}

beforeEach(() => {
  for (const key of Object.keys(sample)) {
    localStorage.setItem(key, '{"version": 1}');
    dispatchEvent(new StorageEvent("storage", { key }));
  }
  itIs(MONDAY);
  const server = async (name: string, { choices = "", rides = [""] }) => {
    if (name === "carousel/daily") return { puzzle: {} };
    if (name === "carousel/ride") return { choices, frames: [{ over: choices.length === 2 }] };
    return rides.at(-1) === WIN ? { mark: "right", slip: false } : { mark: "lost", slip: true };
  };
  vi.mocked(study).mockImplementation(server as never);
});

test("a win at the first try earns three stars and the streak", async () => {
  await finish(WIN);
  expect([dailyRides.scoreOn(MONDAY), streakOn(MONDAY)]).toEqual([{ stars: 3, choices: WIN }, 1]);
});

test("the hint costs one star, however often it is asked for", async () => {
  new DailyAttempt(MONDAY).hint();
  new DailyAttempt(MONDAY).hint();
  expect(new DailyAttempt(MONDAY).hinted).toBe(true);
  expect((await finish(WIN))?.stars).toBe(2);
});

test("a lost ride costs a star, which winning again does not bring back", async () => {
  await finish("TT");
  await finish(WIN);
  expect([(await finish(WIN))?.stars, dailyRides.scoreOn(MONDAY)?.stars]).toEqual([2, 2]);
});

test.each([
  [MONDAY, TUESDAY, 1],
  [MONDAY, WEDNESDAY, 0],
  [TUESDAY, TUESDAY, 0],
])("Monday's ride, begun on %s and won on %s, makes a streak of %i", async (begun, won, days) => {
  itIs(begun);
  new DailyAttempt(MONDAY).keep(answer(""));
  itIs(won);
  await finish(WIN);
  expect([dailyRides.scoreOn(MONDAY)?.stars, streakOn(MONDAY)]).toEqual([3, days]);
});

test("a win that was left unmarked counts for its day, whenever it is found", async () => {
  new DailyAttempt(MONDAY).keep(answer(WIN));
  itIs(WEDNESDAY);
  await submitLeftRides();
  expect(streakOn(MONDAY)).toBe(1);
});

test("only the days that are out can be opened", () => {
  const ids = [MONDAY, TUESDAY, "2029-02-30", "2024-11-30", ""].map((day) => `daily-${day}`);
  expect(ids.flatMap((id) => dayOfPuzzle(id, MONDAY) ?? [])).toEqual([MONDAY]);
});

const samples = Object.entries(sample).filter(([key]) => key.includes("daily-ride"));

test.each(samples)("the sample of %s goes through a file whole", (key, saved) => {
  const item = SAVED_ITEMS.find(({ name }) => key === `ringtable.${name}`);
  expect([item?.addFromFile(saved), item?.forFile()]).toEqual(["whole", saved]);
});
