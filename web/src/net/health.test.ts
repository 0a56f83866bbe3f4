import { expect, test, vi } from "vitest";
import { serverAnswers } from "./health";

test("five dead connections cost one timeout, not five", async () => {
  let dead = 5;
  const fetch = vi.fn((_url: URL, { signal }: { signal: AbortSignal }) =>
    dead-- > 0
      ? new Promise((_, reject) => signal.addEventListener("abort", reject))
      : Promise.resolve({ status: 200 }),
  );
  vi.stubGlobal("fetch", fetch);
  const first = serverAnswers();
  await vi.advanceTimersByTimeAsync(3000);
  expect([await first, await serverAnswers()]).toEqual([false, true]);

  fetch.mockClear();
  expect(await serverAnswers()).toBe(true);
  expect(fetch).toHaveBeenCalledOnce();
});
