import { loadFromTab, saveInTab } from "../browser/tab";
import { loadRemainingMessages } from "../locales";
import { request, whileOnThisPage } from "./request";

/** Firefox fails a page's imports when the user leaves it, and a reload would keep them there. */
const LEAVING_MS = 3000;

/** Imports, with the words. Null if either does not come. */
export function tryImport<T>(load: () => Promise<T>): Promise<T | null> {
  return Promise.all([load(), loadRemainingMessages()]).then(
    ([loaded]) => loaded,
    () => null,
  );
}

function untilReloadWorks(): Promise<unknown> {
  return navigator.serviceWorker?.controller
    ? new Promise((waited) => setTimeout(waited, LEAVING_MS, true))
    : request("healthz");
}

/**
 * A browser never fetches a failed script again, so after a failure this waits until it can reload
 * the page, does so and gives undefined. If it already has: "failed".
 */
export async function importOrReload<T>(
  load: () => Promise<T>,
  fetching = tryImport(load),
): Promise<T | "failed" | undefined> {
  // The function's text names the script, so that one which loads does not speak for another.
  const reloaded = `reloaded for ${load}`;
  const wanted = whileOnThisPage();
  const loaded = await fetching;
  if (!loaded && loadFromTab(reloaded)) return "failed";
  if (loaded) saveInTab(reloaded, undefined);
  else if ((await untilReloadWorks()) && !wanted.aborted) {
    saveInTab(reloaded, true);
    location.reload();
  }
  return loaded ?? undefined;
}
