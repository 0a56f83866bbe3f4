import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { MOST_TABLES, TableLogs } from "./TableLogs";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("indexedDB", new IDBFactory());
});

const newTab = (onSaved = vi.fn()) => new TableLogs(onSaved);

function fillTheDevice() {
  return vi.spyOn(IDBObjectStore.prototype, "add").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
}

test("a log comes back in order, and apart from the others", async () => {
  const [tab, entries] = [newTab(), Array.from({ length: 12 }, (_, index) => `${index}`)];
  await tab.append("CDGN", 1, entries.slice(0, 2));
  await tab.append("CDGP", 1, ["other"]);
  await tab.append("CDGN", 3, entries.slice(2));
  expect(await newTab().load("CDGN")).toEqual(entries);
  expect(await newTab().load("CDGP")).toEqual(["other"]);
});

test("no tab overwrites another's entries, and it can go on from them", async () => {
  const [older, newer] = [newTab(), newTab()];
  await older.append("CDGN", 1, ["a"]);
  expect(await newer.append("CDGN", 1, ["taken"])).toBe(false);
  await newer.load("CDGN");
  await newer.append("CDGN", 2, ["b"]);
  expect(await older.append("CDGN", 2, ["x", "y"])).toBe(false);
  expect(await older.load("CDGN")).toEqual(["a", "b"]);
  await newer.append("CDGN", 3, ["c"]);
  await older.load("CDGN");
  expect(await older.append("CDGN", 4, ["d"])).toBe(true);
});

test("what a full device refuses is saved once there is room", async () => {
  const onSaved = vi.fn();
  const tab = newTab(onSaved);
  await tab.append("CDGN", 1, ["a"]);
  const full = fillTheDevice();
  expect(await tab.append("CDGN", 2, ["b"])).toBe(true);
  expect(onSaved.mock.lastCall?.[0].name).toBe("QuotaExceededError");
  expect([await tab.load("CDGN"), await newTab().load("CDGN")]).toEqual([["a", "b"], ["a"]]);
  full.mockRestore();
  await tab.append("CDGN", 3, ["c"]);
  expect(onSaved).toHaveBeenLastCalledWith(null);
  expect(await newTab().load("CDGN")).toEqual(["a", "b", "c"]);
});

test("a new table pushes out only the one that was used longest ago", async () => {
  const tab = newTab();
  for (let number = 0; number < MOST_TABLES; number++) {
    await tab.append(`T${number}`, 1, ["a"]);
    vi.advanceTimersByTime(1);
  }
  await tab.append("T0", 2, ["b"]);
  await tab.append("NEW", 1, ["a"]);
  const later = newTab();
  expect([await later.load("T2"), await later.load("NEW")]).toEqual([["a"], ["a"]]);
  expect([await later.load("T0"), await later.load("T1")]).toEqual([["a", "b"], []]);
});
