import { urlOf } from "../browser/address";
import { abortAfter } from "../browser/timeout";

const TIMEOUT_MS = 3000;
/** How many idle connections a browser keeps to one server. */
const KEPT_CONNECTIONS = 6;

let lastTimedOut = false;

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
  // A proxy may hide this address, but it answers 5xx when the server behind it is down.
  return !!response && response.status < 500;
}
