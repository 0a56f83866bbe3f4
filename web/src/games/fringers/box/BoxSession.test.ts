import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import samples from "../../../../../tests/data/browser-1.json";
import { study } from "../../../net/api";
import type { BoxGame, BoxRound, Refused } from "../../../net/protocol.gen";
import type { Explain } from "../../../net/request";
import { BoxSession } from "./BoxSession";
import { savedBox } from "./savedBox";

vi.mock("../../../net/api", async (original) => ({ ...(await original()), study: vi.fn() }));

const KEY = "ringtable.box";
const SAMPLE = samples[KEY];
const NEW_CARD = "Y/R/T/P/K";
const wait = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);
const inStorage = () => localStorage.getItem(KEY);
const stored = () => JSON.parse(inStorage() ?? "null");

let asked: { game: BoxGame; explain?: Explain; settle: (round: BoxRound | null) => void }[];
let close: () => void;

beforeEach(() => {
  asked = [];
  close = () => {};
  vi.mocked(study).mockImplementation(
    (_, game, explain) =>
      new Promise((settle) => asked.push({ game: game as BoxGame, explain, settle })),
  );
});
afterEach(() => close());

/** Answers the questions so far, the latest first. */
async function answer() {
  for (const { game, settle } of asked.splice(0).reverse()) {
    const cards = (game.cards ?? [NEW_CARD]).map((written) => ({ written }));
    settle({ setup: game.setup, cards, time_rings: 3, sand_ms: 60_000 } as unknown as BoxRound);
    await wait();
  }
}

async function refuse(reason: Refused["reason"]) {
  const question = asked.shift();
  question?.explain?.({ type: "refused", id: null, reason });
  question?.settle(null);
  await wait();
}

function otherTabSaves(changes: object, heard = true) {
  localStorage.setItem(KEY, JSON.stringify({ ...SAMPLE, ...changes }, null, 1));
  if (heard) dispatchEvent(new StorageEvent("storage", { key: KEY }));
  return inStorage();
}

function open() {
  const session = new BoxSession();
  close = session.open();
  return session;
}

async function openSample() {
  otherTabSaves({});
  const session = open();
  await answer();
  return session;
}

const LATER = { rounds: [...SAMPLE.rounds, ...SAMPLE.rounds], cards: [NEW_CARD], left_ms: 9000 };

describe("two tabs", () => {
  test("one that is only opened and closed writes nothing", async () => {
    const save = otherTabSaves({});
    const session = open();
    await answer();
    await wait(5);
    close();
    expect([session.table.value?.sand.left, inStorage()]).toEqual([42_000, save]);
  });

  test("the older one follows the newer, and its own sand stops", async () => {
    const session = await openSample();
    session.goOn();
    const save = otherTabSaves(LATER);
    await answer();
    await wait(90);
    expect(session.table.value?.round.cards[0]?.written).toBe(NEW_CARD);
    expect([session.table.value?.sand.left, inStorage()]).toEqual([9000, save]);
  });

  test.each([
    ["closing", () => close()],
    ["running sand", () => wait(90)],
    ["a tap on Done", (session: BoxSession) => session.finish("won")],
  ])("%s in one that has missed the change undoes nothing", async (_, happen) => {
    const session = await openSample();
    session.goOn();
    otherTabSaves(LATER, false);
    await happen(session);
    expect(stored()).toEqual({ ...SAMPLE, ...LATER });
  });

  test("a result from the other tab is scored here too", async () => {
    const session = await openSample();
    otherTabSaves({ stage: "won" });
    expect(asked.map(({ game }) => game.rounds?.length)).toEqual([2]);
    await answer();
    expect(session.ahead.value).not.toBeNull();
  });
});

describe("a restore that fails", () => {
  test.each([
    ["malformed", true],
    ["server-fault", false],
  ] as const)("as %s leaves the save alone", async (reason, damaged) => {
    const save = otherTabSaves({});
    const session = open();
    await refuse(reason);
    session.choose({ ...session.game.value.setup, players: 9 });
    close();
    expect([session.isDamaged, inStorage()]).toEqual([damaged, save]);
  });

  test("can be tried again", async () => {
    otherTabSaves({});
    const session = open();
    await refuse("server-fault");
    session.restore();
    await answer();
    expect([session.refusal.value, session.table.value?.sand.left]).toEqual([null, 42_000]);
  });
});

describe("a slow server", () => {
  test("needs no second tap on Next round", async () => {
    const session = await openSample();
    session.finish("won");
    session.nextRound();
    await answer();
    expect(stored()).toMatchObject({ stage: "dealt", cards: [NEW_CARD], left_ms: 60_000 });
    expect(stored().rounds).toHaveLength(2);
  });

  test("deals nothing once the win has been taken back", async () => {
    const session = await openSample();
    session.finish("won");
    session.nextRound();
    session.playOn();
    await answer();
    expect(stored()).toEqual(SAMPLE);
  });

  test("deals nothing once the group has gone back to its game", async () => {
    const session = await openSample();
    session.deal();
    session.backToGame();
    await answer();
    expect(stored()).toEqual(SAMPLE);
  });
});

test("a score that the server refuses says why, until Next round asks again", async () => {
  const session = await openSample();
  session.finish("won");
  await refuse("server-fault");
  expect(session.unscored.value?.reason).toBe("server-fault");
  session.nextRound();
  await answer();
  expect([session.unscored.value, stored().rounds.length]).toEqual([null, 2]);
});

test("running sand is saved every second, and its end loses the round", async () => {
  const session = await openSample();
  session.goOn();
  await wait(2);
  expect(stored().left_ms).toBe(40_000);
  await wait(40);
  expect(stored()).toMatchObject({ stage: "lost", left_ms: 0 });
});

describe("the save", () => {
  function read(changes: object) {
    otherTabSaves(changes);
    return savedBox.value;
  }

  test("of format 1 is read whole", () => {
    expect({ ...read({}), version: 1 }).toEqual(SAMPLE);
  });

  test.each([
    [{ stage: 4 }, 4],
    [{ rounds: [{ cards: "R/Y/T/P/K" }] }, 4],
    [{ setup: { players: 99 } }, 3],
  ])("with %j is damaged, and keeps a set-up that is whole", (damage, players) => {
    expect(read(damage)).toMatchObject({ stage: "damaged", setup: { players }, rounds: [] });
  });

  test.each([
    ["fills an empty box", { stage: "setup" }, {}, true],
    ["brings later rounds of the same game", {}, LATER, true],
    ["never takes rounds back", LATER, {}, false],
    ["never replaces another game", {}, { ...LATER, setup: { players: 5 } }, false],
    ["never brings damage", { stage: "setup" }, { stage: 4 }, false],
  ])("from a file %s", (_, here, arriving, taken) => {
    otherTabSaves(here);
    savedBox.addFromFile({ ...SAMPLE, ...arriving });
    const merged = savedBox.value;
    expect(merged).toEqual(read(taken ? arriving : here));
  });
});
