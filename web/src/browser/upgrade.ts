/** A page may stay open while the server is upgraded. */

import { urlOf } from "./address";
import { loadFromTab, saveInTab } from "./tab";
import { abortAfter } from "./timeout";

const TIMEOUT_MS = 5000;

/** The main script is named after the content of the whole build. */
function buildOf(page: Document): string | undefined {
  return page.querySelector("script[type=module]")?.getAttribute("src")?.split("/").pop();
}

/** Undefined if the server cannot be reached. */
export async function servedBuild(): Promise<string | undefined> {
  try {
    const response = await fetch(urlOf(""), { signal: abortAfter(TIMEOUT_MS).signal });
    return buildOf(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    return undefined;
  }
}

/** Once for each build, because a cache on the way may hand out the old page again. */
export function reloadOnce(): void {
  const key = `left ${buildOf(document)}`;
  if (loadFromTab(key)) return;
  saveInTab(key, true);
  location.reload();
}

export async function reloadIfOutdated(): Promise<void> {
  const served = await servedBuild();
  if (served && served !== buildOf(document)) reloadOnce();
}

// A script that is fetched late has gone, if there has been an upgrade.
addEventListener("vite:preloadError", reloadIfOutdated);
