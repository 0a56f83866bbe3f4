import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { currentPath } from "../browser/address";
import { t } from "../locales";
import { requestBanner } from "../ui/overlays/Notices";
import { request } from "./request";

vi.mock("../browser/upgrade");

type Reply = (init: RequestInit) => Promise<Response>;

const json =
  (body: object, status = 200): Reply =>
  async () =>
    new Response(JSON.stringify(body), { status, headers: { "Content-Type": "application/json" } });
const html =
  (status: number): Reply =>
  async () =>
    new Response("<p>Hello", { status, headers: { "Content-Type": "text/html" } });
const failure: Reply = () => Promise.reject(new TypeError("Failed to fetch"));
const silence: Reply = ({ signal }) =>
  new Promise((_, fail) => signal?.addEventListener("abort", () => fail(signal.reason)));

const banner = () => requestBanner.value?.();
const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const leavePage = () => {
  currentPath.value += "x";
};

let reply: Reply;
let tries: number;

beforeEach(() => {
  tries = 0;
  vi.stubGlobal("fetch", (url: URL, init: RequestInit) => {
    if (!url.href.endsWith("healthz")) tries++;
    return reply(init);
  });
});
afterEach(leavePage);

test.each([
  ["unreachable", failure],
  ["serverDown", html(502)],
  ["intercepted", html(200)],
  ["intercepted", html(403)],
  ["busy", json({ reason: "busy" }, 503)],
  ["busy", json({ reason: "too-fast" }, 429)],
] as const)("a request names the cause %s, and goes on when it has passed", async (cause, bad) => {
  reply = bad;
  const explain = vi.fn();
  const answer = request("api", {}, { explain });
  await wait(60_000);
  expect(banner()).toBe(t(`connection.waiting.${cause}`));
  expect(tries).toBeLessThan(35);
  reply = json({ par: 7 });
  await wait(4000);
  expect([await answer, banner()]).toEqual([{ par: 7 }, undefined]);
  expect(explain).not.toHaveBeenCalled();
});

test("a device that is offline is told so, and asks at once when it is back", async () => {
  vi.stubGlobal("navigator", { onLine: false });
  reply = failure;
  const answer = request("api");
  await wait(10_000);
  expect(banner()).toBe(t("connection.waiting.offline"));
  reply = json({ par: 7 });
  dispatchEvent(new Event("online"));
  expect(await answer).toEqual({ par: 7 });
});

test("a single failure shows no banner", async () => {
  reply = failure;
  const answer = request("api");
  await wait(0);
  expect([tries, banner()]).toEqual([1, undefined]);
  reply = json({});
  await wait(400);
  expect(await answer).toEqual({});
});

test("a silent network is noticed within seconds, and so is its return", async () => {
  reply = silence;
  const answer = request("api");
  await wait(7000);
  expect(banner()).toBe(t("connection.waiting.unreachable"));
  reply = json({ par: 7 });
  await wait(2000);
  expect(await answer).toEqual({ par: 7 });
});

test("a long search on a sound network is left alone", async () => {
  reply = silence;
  request("api");
  reply = html(200);
  await wait(50_000);
  expect([tries, banner()]).toEqual([1, undefined]);
});

test.each([
  ["malformed", json({ reason: "malformed" }, 400), 1],
  ["too-big", html(413), 1],
  ["server-fault", json({ reason: "server-fault" }, 500), 3],
])("the refusal %s is final, and is explained once", async (reason, refusal, expectedTries) => {
  reply = refusal;
  const explain = vi.fn();
  const answer = request("api", {}, { explain });
  await wait(10_000);
  expect([await answer, tries, banner()]).toEqual([null, expectedTries, undefined]);
  expect(explain).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ reason }));
});

test("leaving the page ends the retries and the banner", async () => {
  reply = failure;
  const answer = request("api");
  await wait(5000);
  const before = tries;
  leavePage();
  expect(banner()).toBeUndefined();
  await wait(10_000);
  expect([await answer, tries]).toEqual([null, before]);
});

test("an answer that is on its way when the page is left still counts", async () => {
  reply = json({ mark: "right" });
  const answer = request("api");
  leavePage();
  expect(await answer).toEqual({ mark: "right" });
});
