import * as v from "valibot";
import { afterEach, describe, expect, test, vi } from "vitest";
import { COUNT, listOfValid, recordOfValid, TEXT } from "./schemas";
import { Stored } from "./stored";
import { MAX_ATTEMPTS, StoredAttempts } from "./storedAttempts";
import { saveInTab } from "./tab";

const KEY = "ringtable.sample";
const schema = v.object({
  name: TEXT,
  cards: listOfValid(v.string()),
  stars: recordOfValid(COUNT),
});

/** Each call stands for the same item in another tab. */
const openTab = () => new Stored({ name: "sample", version: 1, schema });
const inStorage = () => JSON.parse(localStorage.getItem(KEY) ?? "null");
const store = (item: unknown) => localStorage.setItem(KEY, JSON.stringify(item));

afterEach(() => saveInTab(KEY, undefined));

describe("a stored item", () => {
  test("is not written by opening it, even if it is damaged", () => {
    localStorage.setItem(KEY, '{"version": 1, "na');
    expect(openTab().value).toEqual({ name: "", cards: [], stars: {} });
    expect(localStorage.getItem(KEY)).toBe('{"version": 1, "na');
  });

  test("keeps the sound parts of a damaged one", () => {
    store({ version: 1, name: 7, cards: ["a", null, "b"], stars: { one: 2, two: "many" } });
    expect(openTab().value).toEqual({ name: "", cards: ["a", "b"], stars: { one: 2 } });
  });

  test("builds on another tab's change of which it has not heard", () => {
    const [older, newer] = [openTab(), openTab()];
    newer.change({ name: "Ada", cards: ["a"] });
    older.update((latest) => ({ ...latest, cards: [...latest.cards, "b"] }));
    expect(inStorage()).toEqual({ version: 1, name: "Ada", cards: ["a", "b"], stars: {} });
  });

  test.each([
    ["when told", () => dispatchEvent(new StorageEvent("storage", { key: KEY }))],
    ["on waking", () => document.dispatchEvent(new Event("visibilitychange"))],
  ])("shows another tab's change %s", (_, happen) => {
    const [older, newer] = [openTab(), openTab()];
    newer.change({ name: "Ada" });
    happen();
    expect(older.value.name).toBe("Ada");
  });

  test("leaves a newer format untouched, and works without it", () => {
    store({ version: 2, name: "Ada" });
    const item = openTab();
    item.change({ cards: ["a"] });
    item.change({ stars: { one: 1 } });
    expect(item.value).toEqual({ name: "", cards: ["a"], stars: { one: 1 } });
    expect(inStorage()).toEqual({ version: 2, name: "Ada" });
  });

  test("upgrades an older format, and writes the new one only with a change", () => {
    store({ version: 1, card: "a" });
    const upgrade = ({ card }: Record<string, unknown>) => ({ cards: [card] });
    const item = new Stored({ name: "sample", version: 2, schema, upgrade });
    expect([item.value.cards, inStorage().version]).toEqual([["a"], 1]);
    item.change({ name: "Ada" });
    expect(inStorage()).toEqual({ version: 2, name: "Ada", cards: ["a"], stars: {} });
  });

  test("outlasts a reload where storage is full, and leaves the save as it was", () => {
    store({ version: 1, name: "Ada" });
    const getItem = localStorage.getItem.bind(localStorage);
    const setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    vi.stubGlobal("localStorage", { getItem, setItem });
    openTab().change({ cards: ["a"] });
    expect(openTab().value).toMatchObject({ name: "Ada", cards: ["a"] });
    expect(inStorage()).toEqual({ version: 1, name: "Ada" });
  });

  test("takes from a file only the fields that were never changed here", () => {
    const item = openTab();
    item.change({ name: "Ada" });
    item.merge({ name: "Bo", cards: ["a"], stars: {} });
    expect(item.value).toEqual({ name: "Ada", cards: ["a"], stars: {} });
  });

  test("asks the browser to keep only what is worth a question", () => {
    const persist = vi.fn();
    vi.stubGlobal("navigator", { storage: { persist } });
    openTab().change({ name: "Ada" });
    expect(persist).not.toHaveBeenCalled();
    new Stored({ name: "sample", version: 1, schema, persist: true }).change({ name: "Bo" });
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe("stored attempts", () => {
  const openAttempts = () => new StoredAttempts({ name: "sample", version: 1, schema: COUNT });

  test("of two tabs stand side by side, the latest first", () => {
    const [one, other] = [openAttempts(), openAttempts()];
    one.put("a", () => 1);
    other.put("b", () => 5);
    other.put("c", () => 9);
    one.put("b", (moves = 0) => moves + 1);
    other.remove("c");
    const kept = openAttempts().all.map(({ id, attempt }) => [id, attempt]);
    expect(kept).toEqual([
      ["b", 6],
      ["a", 1],
    ]);
  });

  test("merge with a file's by which was worked on last", () => {
    const attempts = openAttempts();
    vi.setSystemTime(2000);
    for (const id of ["a", "b"]) attempts.put(id, () => 1);
    const arriving = Object.entries({ a: 1000, b: 3000, c: 0 });
    attempts.merge({ attempts: arriving.map(([id, at]) => ({ id, at, attempt: 2 })) });
    expect(["a", "b", "c"].map((id) => attempts.get(id))).toEqual([1, 2, 2]);
  });

  test("drop the oldest beyond the limit", () => {
    const attempts = openAttempts();
    for (let number = 0; number <= MAX_ATTEMPTS; number++) attempts.put(`${number}`, () => number);
    expect([attempts.get("0"), attempts.get("1")]).toEqual([undefined, 1]);
  });
});
