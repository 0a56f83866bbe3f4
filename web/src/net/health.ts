import { urlOf } from "../browser/address";
import { abortAfter } from "../browser/timeout";

const TIMEOUT_MS = 3000;
/** How many idle connections a browser keeps to one server. */
const KEPT_CONNECTIONS = 6;

let lastTimedOut = false;
let lastStatus = 0;

/** Whether a proxy answered the last check for a server that is down. The network is then fine. */
export function serverWasDown(): boolean {
  return lastStatus >= 500;
}

/**
 * Whether a plain request gets through to the server just now. After a silent loss of the network
 * every kept connection is dead, and each would cost a timeout, so they are then all tried at once.
 */
export async function serverAnswers(withinMs = TIMEOUT_MS): Promise<boolean> {
  const { signal } = abortAfter(withinMs);
  // Without `no-store`, a browser queues requests for one address behind the first.
  const ask = () => fetch(urlOf("healthz"), { signal, cache: "no-store" });
  const asked = Array.from({ length: lastTimedOut ? KEPT_CONNECTIONS : 1 }, ask);
  const response = await Promise.any(asked).catch(() => null);
  lastTimedOut = !response && signal.aborted;
  lastStatus = response?.status ?? 0;
  // Any other status counts, since a proxy may hide this address.
  return !!response && !serverWasDown();
}
