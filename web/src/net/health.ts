import { urlOf } from "../browser/address";
import { abortAfter } from "../browser/timeout";

const TIMEOUT_MS = 3000;
/** How many idle connections a browser keeps to one server. */
const KEPT_CONNECTIONS = 6;

let lastTimedOut = false;

/** With "down", a proxy has answered for the server, so the network is fine. */
type Health = "up" | "down" | "unreachable";

/**
 * Whether a plain request gets through to the server just now. After a silent loss of the network
 * every kept connection is dead, and each would cost a timeout, so they are then all tried at once.
 */
export async function serverHealth(withinMs = TIMEOUT_MS): Promise<Health> {
  const { signal } = abortAfter(withinMs);
  // Without `no-store`, a browser queues requests for one address behind the first.
  const ask = () => fetch(urlOf("healthz"), { signal, cache: "no-store" });
  const asked = Array.from({ length: lastTimedOut ? KEPT_CONNECTIONS : 1 }, ask);
  const response = await Promise.any(asked).catch(() => null);
  lastTimedOut = !response && signal.aborted;
  if (!response) return "unreachable";
  // Any other status counts, since a proxy may hide this address.
  return response.status >= 500 ? "down" : "up";
}
