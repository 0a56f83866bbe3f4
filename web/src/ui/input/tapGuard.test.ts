import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GUARD_MS, guardTaps } from "./tapGuard";

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const add = (html: string) => document.body.insertAdjacentHTML("beforeend", html);

async function guardedAfter(ms = 0): Promise<string[]> {
  await vi.advanceTimersByTimeAsync(0);
  await vi.advanceTimersByTimeAsync(ms);
  return [...document.querySelectorAll("[data-guarded]")].map(({ id }) => id);
}

function moveTo(id: string, y: number): void {
  byId(id).dataset.y = String(y);
  add("<p>A line that pushes the controls down.</p>");
}

let stop: () => void;

beforeEach(async () => {
  // There is no layout here: each control is 44 px square, and lies at its `data-y`.
  const measures: Record<string, (this: HTMLElement) => number> = {
    offsetWidth() {
      return this.hidden ? 0 : 44;
    },
    offsetHeight: () => 44,
    offsetTop() {
      return Number(this.dataset.y ?? 0);
    },
  };
  for (const [name, measure] of Object.entries(measures)) {
    vi.spyOn(HTMLElement.prototype, name as "offsetTop", "get").mockImplementation(measure);
  }
  document.elementFromPoint = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
  document.body.innerHTML = `
    <div id="turn" data-occasion="Ada"><button id="take" class="button">Take</button></div>
    <button id="hourglass">30</button>
    <button id="stop" hidden></button>`;
  stop = guardTaps();
  await guardedAfter(GUARD_MS);
});
afterEach(() => stop());

test("the controls of a page that has just loaded are guarded", async () => {
  stop();
  stop = guardTaps();
  expect(await guardedAfter()).toEqual(["take", "hourglass"]);
});

test("a new control is guarded for a moment, and the old ones are not", async () => {
  add('<a id="link" href="/"></a><input id="name" type="text">');
  byId("stop").hidden = false;
  expect(await guardedAfter(GUARD_MS - 1)).toEqual(["stop", "link"]);
  expect(await guardedAfter(1)).toEqual([]);
});

test("a control that moves from under a finger is guarded, but not one that shifts a little", async () => {
  moveTo("take", 30);
  moveTo("hourglass", 10);
  expect(await guardedAfter()).toEqual(["take"]);
});

test("a sticky bar is not guarded for having been scrolled along", async () => {
  byId("take").dataset.y = "300";
  document.dispatchEvent(new Event("scroll"));
  add("<p>News from the table.</p>");
  expect(await guardedAfter()).toEqual([]);
});

test.each([
  { after: 16, by: 300, guarded: ["take", "hourglass"] },
  { after: 16, by: 10, guarded: [] },
  { after: GUARD_MS, by: 300, guarded: [] },
])("a scroll by $by px, $after ms after a tap, guards $guarded", async ({ after, by, guarded }) => {
  const scrollTo = (y: number) => {
    byId("take").getBoundingClientRect = () => new DOMRect(0, y, 44, 44);
    dispatchEvent(new Event("scroll"));
  };
  scrollTo(0);
  byId("take").click();
  await vi.advanceTimersByTimeAsync(after);
  scrollTo(by);
  expect(await guardedAfter()).toEqual(guarded);
});

test("a drag's target is not guarded for having moved before the drag began", async () => {
  byId("hourglass").dataset.y = "300";
  byId("take").dispatchEvent(new Event("pointerdown"));
  add("<p>A ring in the air.</p>");
  expect(await guardedAfter()).toEqual([]);
});

test("a button with new words is guarded, but not a picture that counts down", async () => {
  byId("take").textContent = "End the ride?";
  byId("hourglass").textContent = "29";
  expect(await guardedAfter()).toEqual(["take"]);
});

test("a button that passes to another player is guarded, each time anew", async () => {
  byId("turn").dataset.occasion = "Bo";
  expect(await guardedAfter(GUARD_MS - 1)).toEqual(["take"]);
  byId("turn").dataset.occasion = "Ada";
  expect(await guardedAfter(GUARD_MS - 1)).toEqual(["take"]);
});

test("what a sheet uncovers as it closes is guarded", async () => {
  add('<dialog id="sheet" open><button id="resume"></button></dialog>');
  expect(await guardedAfter()).toEqual(["resume"]);
  byId("sheet").remove();
  expect(await guardedAfter()).toEqual(["take", "hourglass"]);
});

test("what lay under a button is guarded when that goes, whoever made it go", async () => {
  add('<button id="yes" class="button"></button>');
  for (const [id, y] of Object.entries({ take: 76, hourglass: 100, yes: 120 })) {
    byId(id).getBoundingClientRect = () => new DOMRect(0, y, 44, 44);
  }
  await guardedAfter(GUARD_MS);
  byId("yes").remove();
  expect(await guardedAfter()).toEqual(["hourglass"]);
});

test("a double click selects words, unless its first half has changed the screen", async () => {
  const selects = () =>
    document.body.dispatchEvent(
      new MouseEvent("mousedown", { detail: 2, bubbles: true, cancelable: true }),
    );
  add("<button>Close</button>");
  await guardedAfter();
  expect(selects()).toBe(false);
  await guardedAfter(GUARD_MS);
  expect(selects()).toBe(true);
});
