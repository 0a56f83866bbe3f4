import { expect, test, vi } from "vitest";
import { LocalSand } from "./LocalSand";

const wait = (seconds: number) => vi.advanceTimersByTime(seconds * 1000);

function start(spare_rings = 2) {
  const ranOut = vi.fn();
  const full = { capacity_ms: 30_000, left_ms: 30_000, time_rings: 3, spare_rings };
  const sand = new LocalSand(full, ranOut, 1000);
  sand.run();
  return { sand, ranOut };
}

test.each([5, 25])("a turn after %i s leaves the sand that has run through", (seconds) => {
  const { sand, ranOut } = start();
  wait(seconds);
  expect(sand.turn()).toBeNull();
  expect([sand.left, sand.reading.value.spare_rings]).toEqual([seconds * 1000, 1]);
  wait(seconds - 0.5);
  expect(ranOut).not.toHaveBeenCalled();
  wait(0.5);
  expect(ranOut).toHaveBeenCalledOnce();
});

test("two who reach for it together use one time-ring", () => {
  const { sand } = start();
  wait(20);
  sand.turn();
  wait(0.5);
  expect([sand.turn(), sand.reading.value.spare_rings]).toEqual(["just-turned", 1]);
  wait(0.5);
  expect(sand.turn()).toBeNull();
});

test("it cannot be turned without a time-ring", () => {
  const { sand } = start(0);
  wait(20);
  expect([sand.turn(), sand.left]).toEqual(["no-time-ring", 10_000]);
});

test("empty sand stays empty, even with time-rings to spare", () => {
  const { sand, ranOut } = start();
  wait(90);
  expect([sand.turn(), sand.left, sand.reading.value.running]).toEqual(["run-out", 0, false]);
  expect(ranOut).toHaveBeenCalledOnce();
});

test("a pause keeps the sand, and allows no turn", () => {
  const { sand, ranOut } = start();
  wait(10);
  sand.stop();
  wait(90);
  expect([sand.turn(), sand.left]).toEqual(["paused", 20_000]);
  sand.run();
  wait(19);
  expect(sand.left).toBe(1000);
  expect(ranOut).not.toHaveBeenCalled();
});
