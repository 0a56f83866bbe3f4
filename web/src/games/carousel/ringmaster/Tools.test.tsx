import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import type { RideProps } from "../ride/riders";
import { NextRide, Tools } from "./Tools";

test("three taps on Undo take back one move while the table has not answered", async () => {
  const send = vi.fn(() => new Promise(() => {}));
  const ride = { table: { send }, view: { may_undo: true } } as unknown as RideProps;
  render(<Tools {...ride} />, document.body);
  await act(() => [1, 2, 3].forEach(() => void document.querySelector("button")?.click()));
  expect(send.mock.calls).toEqual([[{ type: "undo" }]]);
});

test("a ride whose ending has told its hidden star is followed by new numbers", async () => {
  const send = vi.fn();
  const table = { send, mySeats: [1, 2], room: { options: {}, lineup: [] } };
  const view = { places: [1, 3], rings_held: [], claims: [], working: {} };
  render(<NextRide {...({ table, view } as unknown as RideProps)} />, document.body);
  await act(() => document.querySelector("button")?.click());
  expect(send.mock.calls).toEqual([[{ type: "accept-offer" }]]);
});
