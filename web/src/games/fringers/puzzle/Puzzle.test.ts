import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import released from "../../../../../tests/data/browser-1.json";
import type { WrittenGame } from "../../../net/protocol.gen";
import { Puzzle } from "./Puzzle";
import { isUnfinished } from "./puzzleAttempts";

vi.mock("../../../sound");
vi.mock("../passing/showHint");

const KEY = "ringtable.puzzle-attempt";
const DEAL: WrittenGame = { level: "easy", hands: ["R", "R", "R"], cards: ["R"] };
const [FIRST, SECOND, ILLEGAL, WINNING] = ["1.1>2.1", "1.2>2.2", "1.3>2.3", "1.4>2.4"];

/** A fake server: every finger has a red ring, one move is illegal and one wins. */
const server = { cut: false, fault: false };

function answer(name: string, { moves = [] }: WrittenGame) {
  if (server.fault) return { reason: "server-fault" };
  if (name === "fringers/way") return { moves: [WINNING], proved: true };
  if (name === "fringers/hint") return { way: { moves: [...moves, WINNING] } };
  if (name === "fringers/legal-moves") return { moves: moves.filter((move) => move !== ILLEGAL) };
  if (moves.includes(ILLEGAL)) return { reason: "same-colour" };
  const hand = { stacks: [..."RRRRR"], settled: [] };
  return { hands: [hand, hand, hand], won: moves.includes(WINNING) };
}

let tabs: AbortController[] = [];

beforeEach(() => {
  Object.assign(server, { cut: false, fault: false });
  vi.stubGlobal("fetch", async (url: URL, { body }: { body?: string }) => {
    if (server.cut || !body) throw new TypeError("Failed to fetch");
    const reply = answer(url.href.split("studies/")[1] ?? "", JSON.parse(body));
    return Response.json(reply, { status: "reason" in reply ? 400 : 200 });
  });
});

afterEach(() => {
  for (const tab of tabs) tab.abort();
  tabs = [];
});

/** Long enough for every retry. */
const settle = () => vi.advanceTimersByTimeAsync(10_000);
const tellTabs = () => dispatchEvent(new StorageEvent("storage", { key: KEY }));
const inStorage = () => localStorage.getItem(KEY);

/** The items as a tab that has just been opened has them. */
function itemsOfNewTab() {
  vi.resetModules();
  return import("./puzzleAttempts");
}

async function openTab(id = "one", deal = DEAL, forgetsHints = false) {
  const [tab, onWin] = [new AbortController(), vi.fn()];
  tabs.push(tab);
  const attempts = (await itemsOfNewTab()).puzzleAttempts;
  const puzzle = new Puzzle(deal, { attempts, id, onWin, forgetsHints }, tab.signal);
  await settle();
  return Object.assign(puzzle, { onWin, close: () => tab.abort() });
}

async function play(puzzle: Puzzle, ...moves: string[]) {
  for (const move of moves) {
    const [giver = 0, finger = 0, receiver = 0, target = 0] = move.split(/[.>]/).map(Number);
    puzzle.pass({ giver, finger, ring: "R", receiver, target });
  }
  await settle();
}

test.each([
  [true, 0],
  [false, 1],
])(
  "hints outlast Start over; with forgetsHints %s, the try after a win has %i",
  async (forgets, left) => {
    const puzzle = await openTab("one", DEAL, forgets);
    puzzle.hint();
    await settle();
    for (const move of [FIRST, WINNING, WINNING]) {
      await play(puzzle, move);
      puzzle.restart();
      await settle();
    }
    expect(puzzle.onWin.mock.calls).toEqual([
      [1, 1],
      [1, left],
    ]);
  },
);

test("a hint that is asked for twice at one position counts once, also after a reload", async () => {
  const counted = [];
  for (const moves of [[], [], [FIRST], []]) {
    const puzzle = await openTab();
    await play(puzzle, ...moves);
    for (const _ of [1, 2]) {
      puzzle.hint();
      await settle();
    }
    counted.push(puzzle.attempt.hints);
    puzzle.close();
  }
  expect(counted).toEqual([1, 1, 2, 2]);
});

describe("an attempt", () => {
  test("is kept beside that at another puzzle, and opening writes nothing", async () => {
    await play(await openTab("one"), FIRST);
    await play(await openTab("two"), SECOND);
    const saved = inStorage();
    await openTab("three");
    expect((await openTab("one")).moves.value).toEqual([FIRST]);
    expect(inStorage()).toBe(saved);
  });

  test("loses a move that is refused, and keeps those made behind it", async () => {
    const puzzle = await openTab();
    await play(puzzle, FIRST, ILLEGAL, SECOND);
    expect(puzzle.attempt.moves).toEqual([FIRST, SECOND]);
  });

  test("keeps the legal moves and the win that were made without a network", async () => {
    const before = await openTab();
    server.cut = true;
    await play(before, FIRST, ILLEGAL, WINNING);
    before.close();
    await settle();
    server.cut = false;
    const after = await openTab();
    expect(after.moves.value).toEqual([FIRST, WINNING]);
    expect(after.onWin).toHaveBeenCalledWith(2, 0);
    expect(isUnfinished(after.attempt)).toBe(false);
  });

  test.each(["cut", "fault"] as const)("is not saved over after a %s at opening", async (why) => {
    await play(await openTab(), FIRST);
    const saved = inStorage();
    server[why] = true;
    const puzzle = await openTab();
    await play(puzzle, SECOND);
    puzzle.restart();
    expect(inStorage()).toBe(saved);
    expect(puzzle.refusal.value?.reason).toBe(why === "fault" ? "server-fault" : undefined);
    server[why] = false;
    if (why === "fault") puzzle.restore();
    await settle();
    expect([puzzle.moves.value, puzzle.refusal.value]).toEqual([[FIRST], null]);
  });

  test("holds only the moves after those that are given", async () => {
    const puzzle = await openTab("try", { ...DEAL, moves: [FIRST] });
    await play(puzzle, SECOND);
    expect(puzzle.attempt.moves).toEqual([SECOND]);
    await Promise.all([puzzle.undo(), puzzle.undo()]);
    expect(puzzle.moves.value).toEqual([FIRST]);
  });

  test.each([
    [KEY, "puzzleAttempts"],
    ["ringtable.daily-attempt", "dailyAttempts"],
  ] as const)("of version 1 is taken up from %s", async (key, item) => {
    const { deal, moves, hints } = released[key];
    localStorage.setItem(key, JSON.stringify(released[key]));
    expect((await itemsOfNewTab())[item].get(deal)).toMatchObject({ moves, hints });
  });
});

describe("two tabs", () => {
  test("follow each other without writing back", async () => {
    const [one, other] = [await openTab(), await openTab()];
    await play(one, FIRST, SECOND);
    const saved = inStorage();
    tellTabs();
    await settle();
    expect([other.moves.value, inStorage()]).toEqual([[FIRST, SECOND], saved]);
  });

  test("both keep their moves, even if one has not heard of the other's", async () => {
    const [one, older] = [await openTab(), await openTab()];
    await play(one, FIRST);
    await play(older, SECOND);
    tellTabs();
    await settle();
    for (const tab of [one, older]) expect(tab.moves.value).toEqual([FIRST, SECOND]);
  });

  test("keep the later work when the verdict on an older move comes late", async () => {
    const slow = await openTab();
    server.cut = true;
    await play(slow, ILLEGAL);
    (await itemsOfNewTab()).puzzleAttempts.put("one", () => ({
      ...slow.attempt,
      moves: [FIRST, SECOND],
    }));
    server.cut = false;
    await settle();
    expect([slow.moves.value, slow.attempt.moves]).toEqual(Array(2).fill([FIRST, SECOND]));
  });
});

describe("undo", () => {
  test("needs no network", async () => {
    const puzzle = await openTab();
    await play(puzzle, FIRST, SECOND);
    server.cut = true;
    await puzzle.undo();
    expect(puzzle.moves.value).toEqual([FIRST]);
  });

  test("takes back a fresh start, until the next pass", async () => {
    const puzzle = await openTab();
    await play(puzzle, FIRST, SECOND);
    await puzzle.restart();
    expect([puzzle.made, isUnfinished(puzzle.attempt)]).toEqual([0, true]);
    await puzzle.undo();
    expect(puzzle.moves.value).toEqual([FIRST, SECOND]);
    await puzzle.restart();
    await play(puzzle, SECOND);
    await puzzle.undo();
    expect([puzzle.made, puzzle.canUndo]).toEqual([0, false]);
  });
});

test("par is asked for until it comes, and again after a refusal", async () => {
  const puzzle = await openTab();
  server.fault = true;
  puzzle.findPar();
  await settle();
  expect(puzzle.parFailed.value).toBe(true);
  Object.assign(server, { fault: false, cut: true });
  puzzle.findPar();
  await settle();
  expect([puzzle.par, puzzle.parFailed.value]).toEqual([null, false]);
  server.cut = false;
  await settle();
  expect(puzzle.par).toBe(1);
});
