import { beforeEach, expect, test, vi } from "vitest";

const SAFARIS_LIMIT = 100;
const SAFARIS_PERIOD_MS = 30_000;

/** A fresh page. */
async function load() {
  vi.resetModules();
  return { ...(await import("./address")), ...(await import("./tab")) };
}

let refused = 0;

beforeEach(() => {
  vi.stubGlobal("addEventListener", vi.fn());
  history.replaceState(null, "", "/");
  refused = 0;
  const writes: number[] = [];
  for (const name of ["pushState", "replaceState"] as const) {
    const write = history[name].bind(history);
    vi.spyOn(history, name).mockImplementation((...all) => {
      writes.push(Date.now());
      const recent = writes.filter((at) => Date.now() - at < SAFARIS_PERIOD_MS);
      if (recent.length <= SAFARIS_LIMIT) return write(...all);
      refused++;
      throw new DOMException("Too many", "SecurityError");
    });
  }
});

function fire(type: string) {
  for (const [heard, listener] of vi.mocked(addEventListener).mock.calls) {
    if (heard === type) (listener as () => void)();
  }
}

const at = (path: string) => new URL(path, location.href).href;

test("the page follows each of many quick steps, and the address catches up", async () => {
  const { redirect, query, saveInTab } = await load();
  for (let step = 1; step <= 2000; step++) {
    redirect(at(`?step=${step}`));
    saveInTab("step", step);
    expect(query.value.get("step")).toBe(String(step));
    vi.advanceTimersByTime(30);
  }
  vi.advanceTimersByTime(600);
  expect([location.search, history.state, refused]).toEqual(["?step=2000", { step: 2000 }, 0]);
});

test.each([
  ["reload", 0, "60"],
  ["reload", 5000, "60"],
  ["navigate", 0, "40"],
])("a %s that starts too soon and takes %d ms ends at step %s", async (type, ms, step) => {
  const { redirect } = await load();
  for (let step = 1; step <= 60; step++) redirect(at(`?step=${step}`));
  const chosen = location.href;
  vi.advanceTimersByTime(ms);
  fire("pagehide");
  history.replaceState(null, "", chosen);
  vi.spyOn(performance, "getEntriesByType").mockReturnValue([{ type } as never]);
  expect((await load()).query.value.get("step")).toBe(step);
  expect([location.search, sessionStorage.length]).toEqual([`?step=${step}`, 0]);
});

test("a move to another page leaves the latest step behind for Back", async () => {
  const { redirect, goTo } = await load();
  for (let step = 1; step <= 60; step++) redirect(at(`?step=${step}`));
  goTo(at("?elsewhere"));
  expect(vi.mocked(history.replaceState).mock.lastCall?.[2]).toBe(at("?step=60"));
  expect(location.search).toBe("?elsewhere");
});

test("a write that the browser refuses is made later", async () => {
  const { goTo, query } = await load();
  for (let step = 1; step <= 101; step++) goTo(at(`?step=${step}`));
  expect([query.value.get("step"), location.search]).toEqual(["101", "?step=100"]);
  vi.advanceTimersByTime(SAFARIS_PERIOD_MS + 600);
  expect(location.search).toBe("?step=101");
});

test("Back wins over a step that was not yet written", async () => {
  const { redirect, query } = await load();
  for (let step = 1; step <= 60; step++) redirect(at(`?step=${step}`));
  history.replaceState(null, "", "?step=back");
  fire("popstate");
  vi.advanceTimersByTime(SAFARIS_PERIOD_MS);
  expect([query.value.get("step"), location.search]).toEqual(["back", "?step=back"]);
});
