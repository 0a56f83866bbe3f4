import { expect, test, vi } from "vitest";
import firstItems from "../../../../tests/data/browser-1.json";
import laterItems from "../../../../tests/data/browser-2.json";
import newestItems from "../../../../tests/data/browser-4.json";
import firstFile from "../../../../tests/data/progress-1.json";

// The first file has a Ringmaster's set-up of its own.
const { "ringtable.ringmaster": _, ...addedItems } = newestItems;
const added = Object.entries(addedItems).map(([key, item]) => [key.split(".")[1], item]);
const stale = { ...firstFile.items, ...Object.fromEntries(added) };
const { options, ...plan } = firstFile.items.ringmaster;
const ringmaster = { ...plan, version: 2, options: { ...options, work_it_out: false } };
/** The samples as they are written today. */
const sample = { ...firstFile, items: { ...stale, ringmaster } };

/** A browser with empty storage, which has just opened the page. */
async function newBrowser() {
  vi.resetModules();
  const { addItems, allSavedItems, progressFile } = await import("./transfer");
  const savedItems = allSavedItems((await import("../../games")).GAMES);
  return {
    saved: () => JSON.parse(progressFile(savedItems)),
    load: (items: object) =>
      addItems(
        savedItems,
        Object.entries(items).map(([name, item]) => ({ name, json: JSON.stringify(item) })),
      ),
  };
}

const stored = (name: string) => JSON.parse(localStorage.getItem(`ringtable.${name}`) ?? "");
const NOTHING_LEFT = { damaged: [], newer: [] };

test("the sample file loads whole, also twice, and is written again as it was", async () => {
  const browser = await newBrowser();
  expect([browser.load(stale), browser.load(sample.items)]).toEqual([NOTHING_LEFT, NOTHING_LEFT]);
  expect(browser.saved()).toEqual(sample);
});

test("every item's stored samples open whole, and opening changes none", async () => {
  const samples = { ...firstItems, ...laterItems, ...addedItems };
  for (const [key, item] of Object.entries(samples))
    localStorage.setItem(key, JSON.stringify(item));
  expect((await newBrowser()).saved()).toEqual(sample);
  for (const [key, item] of Object.entries(samples)) {
    expect(localStorage.getItem(key)).toBe(JSON.stringify(item));
  }
});

test("the file of a new browser loads whole, and takes nothing away", async () => {
  const browser = await newBrowser();
  const empty = browser.saved();
  browser.load(sample.items);
  expect(browser.load(empty.items)).toEqual(NOTHING_LEFT);
  expect(browser.saved()).toEqual(sample);
});

test("a seat's token neither goes into a file nor comes from one", async () => {
  const browser = await newBrowser();
  const { token } = stored("profile");
  browser.load({ profile: { version: 1, name: "Bo", token: "b".repeat(32), table: "KWRT" } });
  expect(stored("profile")).toEqual({ version: 1, name: "Bo", token, table: "" });
  expect(JSON.stringify(browser.saved())).not.toContain(token);
});

test("stars, days and cards from two phones add up, and the better result stays", async () => {
  const browser = await newBrowser();
  const day = (moves: number) => ({ moves, par: 20, hints: 0 });
  const ada = (name: string, stars: object) => ({
    version: 1,
    children: [{ name, animal: 0, stars }],
  });
  browser.load({
    daily: { version: 1, "2030-01-05": day(21), "2030-01-06": day(30) },
    cards: { version: 1, cards: ["K/P/T/Y/R"] },
    path: ada("Ada", { a: 3, b: 1 }),
  });
  browser.load({
    daily: { version: 1, "2030-01-05": day(25), "2030-01-06": day(22), "2030-01-07": day(20) },
    cards: { version: 1, cards: ["KRT/x/P/x/Y", "K/P/T/Y/R"] },
    path: ada("ADA", { a: 1, b: 2, c: 1 }),
  });
  expect(browser.saved().items).toMatchObject({
    daily: { "2030-01-05": day(21), "2030-01-06": day(22), "2030-01-07": day(20) },
    cards: { cards: ["K/P/T/Y/R", "KRT/x/P/x/Y"] },
    path: ada("Ada", { a: 3, b: 2, c: 1 }),
  });
});

test("what is damaged or newer is named, and the rest is loaded", async () => {
  const left = (await newBrowser()).load({
    cards: { version: 1, cards: [7, "K/P/T/Y/R"] },
    tips: "all",
    daily: { version: 99 },
    unheard: { version: 1 },
  });
  expect(left).toEqual({ damaged: ["cards", "tips"], newer: ["daily", "unheard"] });
  expect(stored("cards").cards).toEqual(["K/P/T/Y/R"]);
});

test.each([
  ["settings", { language: "DE" }, { language: "de" }],
  ["settings", { language: " de-AT " }, { language: "de-at" }],
  [
    "cards",
    { cards: ["krt/X/p/X/y ", "RY/\u2013/T/P/K"] },
    { cards: ["KRT/x/P/x/Y", "RY/-/T/P/K"] },
  ],
])("%s that were typed as %j are tidied", async (name, typed, tidy) => {
  expect((await newBrowser()).load({ [name]: { version: 1, ...typed } })).toEqual(NOTHING_LEFT);
  expect(stored(name)).toMatchObject(tidy);
});

test.each([
  ["settings", { language: "Deutsch" }, { language: "" }],
  ["settings", { language: "nl" }, { language: "" }],
  ["cards", { cards: ["K P T Y R", "R/G/B/P/K"] }, { cards: [] }],
])("%s that were typed as %j are left out, and named", async (name, typed, kept) => {
  expect((await newBrowser()).load({ [name]: { version: 1, ...typed } }).damaged).toEqual([name]);
  expect(stored(name)).toMatchObject(kept);
});
