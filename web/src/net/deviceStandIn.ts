/** When the engine on this device answers a request in the server's place. */

import { IS_STATIC_SITE } from "../browser/site";
import { hasEngine } from "./device";
import { serverHealth } from "./health";
import { loadOffline } from "./loadOffline";
import type { StandIn } from "./request";

const RECHECK_MS = 10_000;

/** While the server is taken to be lost: when to ask after it again, on `performance.now`. */
let recheckAt: number | null = null;

function serverIsLost(): boolean {
  if (recheckAt !== null && performance.now() >= recheckAt) {
    noteServerLost();
    serverHealth().then((health) => {
      if (health === "up") recheckAt = null;
    });
  }
  return recheckAt !== null;
}

function noteServerLost(): void {
  recheckAt = performance.now() + RECHECK_MS;
}

/** The server goes first, because it searches several times as fast as a phone. */
export const DEVICE_IF_NEEDED: StandIn = {
  isPreferred: () => IS_STATIC_SITE || (hasEngine.peek() && serverIsLost()),
  canTakeOver: () => hasEngine.peek(),
  takeOver: noteServerLost,
  ask: async (path, body, wanted) => (await loadOffline()).ask(path, body, wanted),
};

export const DEVICE: StandIn = { ...DEVICE_IF_NEEDED, isPreferred: () => true };
