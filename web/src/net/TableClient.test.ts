import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ServerMessage } from "./protocol.gen";
import { ReconnectingSocket } from "./ReconnectingSocket";
import { TableClient } from "./TableClient";
import type { Sent } from "./transport";

vi.mock("./ReconnectingSocket");
vi.mock("../browser/upgrade");

let client: TableClient;
const listener = () => vi.mocked(ReconnectingSocket).mock.lastCall?.[1];
const receive = (message: ServerMessage) => listener()?.received(message);
const lastSent = () => vi.mocked(ReconnectingSocket.prototype.send).mock.lastCall?.[0];
const idOf = (message?: Sent) => (message && "id" in message ? message.id : "");

/** What goes out on a new socket. */
function reconnect(): Sent[] {
  const { send } = vi.mocked(ReconnectingSocket.prototype);
  send.mockClear();
  listener()?.opened();
  return send.mock.calls.map(([message]) => message);
}

beforeEach(() => {
  client = new TableClient("KWRT", "secret");
});
afterEach(() => client.close());

test("unanswered commands are sent again after the hello, in order and under their ids", () => {
  const sent = [true, false, true].map((ready) => {
    client.send({ type: "set-ready", ready });
    return lastSent();
  });
  receive({ type: "done", id: idOf(sent[1]), seq: 4 });
  const hello = { type: "hello", protocol: 1, token: "secret", looking: true };
  expect(reconnect()).toEqual([hello, sent[0], sent[2]]);
  expect(reconnect()).toEqual([hello, sent[0], sent[2]]);
});

test("a resend's answer settles the first promise, and a refusal ends the resending", async () => {
  const answer = client.send({ type: "start" });
  const refusal = { type: "refused", id: idOf(reconnect()[1]), reason: "in-play" } as const;
  receive(refusal);
  expect(await answer).toEqual(refusal);
  expect(reconnect()).toHaveLength(1);
});

test("a request for a seat is made again on a new socket, before its withdrawal", () => {
  const yours = { number: 123, member: 2, deciders: [1] };
  receive({ type: "seat-requests", yours, refused: false, to_answer: [] });
  client.send({ type: "ask-for-seat", member: null });
  expect(reconnect().slice(1)).toMatchObject([{ member: 2 }, { member: null }]);
});

test("a reload asks for the seat again, but not a return after leaving", () => {
  const yours = { number: 123, member: 2, deciders: [1] };
  receive({ type: "seat-requests", yours, refused: false, to_answer: [] });
  client = new TableClient("KWRT", "secret");
  expect(reconnect().slice(1)).toMatchObject([{ type: "ask-for-seat", member: 2 }]);

  receive({ type: "seat-requests", yours, refused: false, to_answer: [] });
  client.close();
  client = new TableClient("KWRT", "secret");
  expect(reconnect()).toHaveLength(1);
});

test("the table hears when the page is hidden or left, also on a new socket", () => {
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(lastSent()).toEqual({ type: "attention", looking: false });
  hidden.mockReturnValue(false);
  client.setOnTablePage(false);
  expect(reconnect()).toMatchObject([{ looking: false }]);
  client.setOnTablePage(true);
  expect(lastSent()).toEqual({ type: "attention", looking: true });
});
