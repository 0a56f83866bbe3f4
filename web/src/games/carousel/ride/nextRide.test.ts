import { expect, test, vi } from "vitest";
import { nextRide } from "./nextRide";
import type { RideProps } from "./riders";

test("two players swap, and keep the pace and the star as they left them", async () => {
  const send = vi.fn(async (_command: object) => true);
  const room = { options: { rings: 19, places: null, pace: "steady", marker: true } };
  const view = { places: [1, 3], pace: "step", winning_position: null };
  await nextRide({ table: { send, room }, view } as unknown as RideProps).start();
  expect(send.mock.calls.flat()).toEqual([
    { type: "set-options", options: { rings: 19, places: [3, 1], pace: "step", marker: false } },
    { type: "start" },
  ]);
});
