/** Requests that retry automatically, and show the reason in a banner. */

import { currentPath, urlOf } from "../browser/address";
import { abortAfter } from "../browser/timeout";
import { reloadIfOutdated } from "../browser/upgrade";
import { t } from "../locales";
import { notify } from "../ui/overlays/Notices";
import { serverHealth } from "./health";
import type { Refused } from "./protocol.gen";
import { reporter } from "./waiting";

/** For the first try. Later ones get longer, so that a large, slow upload succeeds. */
const TIMEOUT_MS = 60_000;
/** A request on a dead network just hangs, so the server's health is checked this often. */
const CHECK_MS = 4000;
/** With a stand-in at hand, the check comes this often, and waits no longer. */
const QUICK_CHECK_MS = 700;
const FIRST_WAIT_MS = 400;
const MAX_WAIT_MS = 4000;
/** Limited, because a server fault may recur on every try. */
const TRIES_AFTER_FAULTS = 3;
const GATEWAY_STATUSES = [502, 503, 504];
const TOO_LARGE_STATUS = 413;

/** Why a request has to wait. The words for each are in the catalogue's `waiting`. */
type Delay = "offline" | "unreachable" | "serverDown" | "intercepted" | "busy";
export type Reply<T> = { answer: T } | { refusal: Refused };
type Outcome<T> = Reply<T> | { delay: Delay };

/** Tells the user why the server has refused. */
export type Explain = (refusal: Refused) => void;

export function whyNoAnswer(refusal: Refused): string {
  return t(`refusals.${refusal.reason}`);
}

let visit = new AbortController();
currentPath.subscribe(() => {
  visit.abort();
  visit = new AbortController();
});

/** Aborted once the user has left the page that is shown now. */
export function whileOnThisPage(): AbortSignal {
  return visit.signal;
}

export interface RequestOptions {
  explain?: Explain;
  /** Ends the retries. An answer that is already on its way still counts. */
  wanted?: AbortSignal;
  /** Answers in the server's place, from the first try for which it `isPreferred`. */
  standIn?: StandIn;
  /** Another method or other headers. */
  init?: RequestInit;
}

export interface StandIn {
  isPreferred(): boolean;
  canTakeOver(): boolean;
  /** The server has failed. */
  takeOver(): void;
  /** Null once the answer is no longer wanted. */
  ask<T>(path: string, body: object | undefined, wanted: AbortSignal): Promise<Reply<T> | null>;
}

/**
 * POSTs `body`, or GETs without one, and retries until the server answers, under a banner. Returns
 * null after a refusal, which goes to `explain`, or once the answer is no longer wanted.
 */
export async function request<T>(
  path: string,
  body?: object,
  {
    explain = (refusal) => notify(whyNoAnswer(refusal)),
    wanted = visit.signal,
    standIn,
    init,
  }: RequestOptions = {},
): Promise<T | null> {
  const showWords = reporter(wanted);
  const report: Report = (delay) => showWords(delay && (() => t(`connection.waiting.${delay}`)));
  try {
    for (let tries = 1, faults = 0; ; tries++) {
      const byStandIn = standIn?.isPreferred();
      if (byStandIn) report(null);
      const outcome = await (standIn && byStandIn
        ? standIn.ask<T>(path, body, wanted)
        : tryOnce<T>(path, body, TIMEOUT_MS * tries, report, standIn, init));
      if (!outcome) return null;
      if ("answer" in outcome) return outcome.answer;
      if ("delay" in outcome) {
        if (standIn?.canTakeOver()) {
          standIn.takeOver();
          continue;
        }
        // One failure is often only a connection that the server had closed.
        if (tries > 1) report(outcome.delay);
      } else if (outcome.refusal.reason !== "server-fault" || ++faults === TRIES_AFTER_FAULTS) {
        if (!wanted.aborted) explain(outcome.refusal);
        return null;
      }
      await waitBeforeRetry(tries, wanted);
      if (wanted.aborted) return null;
    }
  } finally {
    report(null);
  }
}

type Report = (delay: Delay | null) => void;

function noConnection(): Delay {
  return navigator.onLine ? "unreachable" : "offline";
}

async function tryOnce<T>(
  path: string,
  body: object | undefined,
  timeoutMs: number,
  report: Report,
  standIn?: StandIn,
  init?: RequestInit,
): Promise<Outcome<T>> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const timeout = abortAfter(timeoutMs);
  let [wasCut, ended] = [false, false];
  const check = setInterval(async () => {
    const health = await serverHealth();
    if (ended) return;
    if (health !== "up") report(health === "down" ? "serverDown" : noConnection());
    // The server is back, and a request sent before the outage is unlikely to be answered.
    else if (wasCut) timeout.abort();
    wasCut = health !== "up";
  }, CHECK_MS);
  const quickCheck = setInterval(async () => {
    const isLost = standIn?.canTakeOver() && (await serverHealth(QUICK_CHECK_MS)) !== "up";
    if (isLost && !ended) timeout.abort();
  }, QUICK_CHECK_MS);
  try {
    const response = await fetch(urlOf(path), {
      ...(body && { ...post, body: JSON.stringify(body) }),
      ...init,
      signal: timeout.signal,
    });
    if (!response.ok) reloadIfOutdated();
    return await outcomeOf(response);
  } catch {
    return { delay: noConnection() };
  } finally {
    ended = true;
    clearInterval(check);
    clearInterval(quickCheck);
  }
}

async function outcomeOf<T>(response: Response): Promise<Outcome<T>> {
  const type = response.headers.get("Content-Type");
  const isJson = type?.startsWith("application/json");
  const answer = await (isJson ? response.json() : response.text());
  // The server answers in JSON, but for a spreadsheet and the "ok" of healthz.
  if (response.ok && (isJson || answer === "ok" || type?.startsWith("text/csv"))) return { answer };
  if (answer?.reason) {
    return ["busy", "too-fast"].includes(answer.reason) ? { delay: "busy" } : { refusal: answer };
  }
  // A proxy, a school's filter or a hotel's sign-in page has answered in the server's place.
  if (response.status === TOO_LARGE_STATUS) {
    return { refusal: { type: "refused", id: null, reason: "too-big" } };
  }
  return { delay: GATEWAY_STATUSES.includes(response.status) ? "serverDown" : "intercepted" };
}

/** Exponential backoff with jitter, so that a whole class does not retry at the same instant. */
export function waitBeforeRetry(tries: number, wanted?: AbortSignal): Promise<void> {
  const longest = Math.min(MAX_WAIT_MS, FIRST_WAIT_MS * 2 ** (tries - 1));
  const waiting = abortAfter(longest * (0.5 + Math.random() / 2));
  const end = () => waiting.abort();
  addEventListener("online", end, { signal: waiting.signal });
  wanted?.addEventListener("abort", end, { signal: waiting.signal });
  return new Promise((ended) => waiting.signal.addEventListener("abort", () => ended()));
}
