import { expect, test, vi } from "vitest";
import { serverHealth } from "./health";

test("five dead connections cost one timeout, not five", async () => {
  let dead = 5;
  const fetch = vi.fn((_url: URL, { signal }: { signal: AbortSignal }) =>
    dead-- > 0
      ? new Promise((_, reject) => signal.addEventListener("abort", reject))
      : Promise.resolve({ status: 200 }),
  );
  vi.stubGlobal("fetch", fetch);
  const first = serverHealth();
  await vi.advanceTimersByTimeAsync(3000);
  expect([await first, await serverHealth()]).toEqual(["unreachable", "up"]);

  fetch.mockClear();
  expect(await serverHealth()).toBe("up");
  expect(fetch).toHaveBeenCalledOnce();
});

test.each([
  [404, "up"],
  [502, "down"],
])("a proxy's %i means that the server is %s", async (status, health) => {
  vi.stubGlobal("fetch", async () => ({ status }));
  expect(await serverHealth()).toBe(health);
});
