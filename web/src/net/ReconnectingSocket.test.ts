import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serverHealth } from "./health";
import { ReconnectingSocket } from "./ReconnectingSocket";

vi.mock("./health");

const CUT = { code: 1006 };

let sockets: FakeSocket[];

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 0;
  onopen?: () => void;
  onclose?: (event: { code: number }) => void;
  onmessage?: (event: { data: string }) => void;
  readonly send = vi.fn();
  readonly close = vi.fn();

  constructor() {
    sockets.push(this);
  }

  connect() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
    this.onmessage?.({ data: '{"type": "pong"}' });
  }
}

const listener = { opened: vi.fn(), received: vi.fn(), dropped: vi.fn() };
const newest = () => sockets.at(-1) as FakeSocket;
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const serverIsUp = (up: boolean) =>
  vi.mocked(serverHealth).mockResolvedValue(up ? "up" : "unreachable");
let socket: ReconnectingSocket;

beforeEach(() => {
  sockets = [];
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeSocket);
  serverIsUp(true);
  socket = new ReconnectingSocket("ws://table", listener);
  newest().connect();
});
afterEach(() => socket.close());

test("a socket that answers its pings is kept", async () => {
  newest().send.mockImplementation(() => setTimeout(() => newest().connect(), 100));
  await wait(60_000);
  expect(sockets).toHaveLength(1);
  expect(newest().send).toHaveBeenCalledWith('{"type":"ping"}');
});

test("a socket that has gone silent is replaced", async () => {
  const [silent] = sockets;
  await wait(8500);
  expect(silent?.close).toHaveBeenCalled();
  expect(listener.dropped).toHaveBeenCalledExactlyOnceWith(0, false, undefined);
  newest().connect();
  expect(listener.opened).toHaveBeenCalledTimes(2);
});

test("after a sleep, a dead socket is found out sooner", async () => {
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(2300);
  expect(sockets).toHaveLength(2);
});

test("a long outage costs no failed socket, and ends within 3 s of the server's return", async () => {
  serverIsUp(false);
  newest().onclose?.(CUT);
  await wait(300_000);
  expect(sockets).toHaveLength(1);
  expect(listener.dropped).toHaveBeenLastCalledWith(expect.any(Number), false, undefined);
  serverIsUp(true);
  await wait(3000);
  expect(sockets).toHaveLength(2);
});

test("wake-ups that come together open one socket", async () => {
  newest().onclose?.(CUT);
  dispatchEvent(new Event("online"));
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(1000);
  expect(sockets).toHaveLength(2);
});

test("sockets that keep failing while the server answers count as blocked", async () => {
  for (let failures = 0; failures < 3; failures++) {
    newest().onclose?.(CUT);
    await wait(1000);
  }
  newest().connect();
  newest().onclose?.(CUT);
  expect(listener.dropped.mock.calls.map((call) => call.slice(0, 2))).toEqual([
    [0, false],
    [1, false],
    [2, true],
    [0, false],
  ]);
});

test("a node that asks to try again later is tried again, and does not count as blocked", async () => {
  for (let failures = 0; failures < 5; failures++) {
    newest().onclose?.({ code: 1013 });
    await wait(3000);
  }
  expect(sockets).toHaveLength(6);
  expect(listener.dropped).toHaveBeenLastCalledWith(4, false, "databaseAway");
});

test("a socket that is closed while it asks the server stays closed", async () => {
  newest().onclose?.(CUT);
  dispatchEvent(new Event("online"));
  socket.close();
  await wait(60_000);
  expect(sockets).toHaveLength(1);
});
