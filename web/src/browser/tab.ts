/**
 * The tab's address and small per-tab values, which survive a reload even where storage is blocked.
 * Both live in the current history entry, and only this module writes to the history.
 */

/** Safari throws after 100 writes in 30 seconds. These two allow 90. */
const BURST = 40;
const PACE_MS = 600;
const LATEST = "latest address";

const notes: Record<string, unknown> = { ...history.state };
/** A change that has not been written to the history yet. */
let unwritten: { href: string; isNewEntry: boolean } | undefined;
let recentWrites = 0;
let hasLagged = false;

export function loadFromTab(key: string): unknown {
  return notes[key];
}

export function saveInTab(key: string, value: unknown): void {
  if (notes[key] === value) return;
  notes[key] = value;
  replaceAddress(currentAddress().href);
}

/** Use this and not `location`, which may lag behind after many quick changes. */
export function currentAddress(): URL {
  return new URL(unwritten?.href ?? location.href);
}

export function replaceAddress(href: string): void {
  unwritten = { href, isNewEntry: unwritten?.isNewEntry ?? false };
  if (recentWrites < BURST) write();
  else hasLagged = true;
}

/** Not throttled, because Back must find both this entry and the one before. */
export function pushAddress(href: string): void {
  write();
  unwritten = { href, isNewEntry: true };
  write();
}

function write(): void {
  if (!unwritten) return;
  if (recentWrites++ === 0) setTimeout(catchUp, PACE_MS);
  try {
    history[unwritten.isNewEntry ? "pushState" : "replaceState"](notes, "", unwritten.href);
    // Chromium silently drops writes over its rate limit.
    if (location.href === unwritten.href) unwritten = undefined;
  } catch {
    // `catchUp` tries again.
  }
}

function catchUp(): void {
  recentWrites = Math.min(recentWrites, BURST) - 1;
  if (recentWrites > 0) setTimeout(catchUp, PACE_MS);
  write();
}

addEventListener("popstate", () => {
  unwritten = undefined;
  replaceAddress(location.href);
});

// A reload may use a lagging address, so the latest one is saved for the next page load.
addEventListener("pagehide", () => {
  if (hasLagged) withSession((session) => session.setItem(LATEST, currentAddress().href));
});

withSession((session) => {
  const href = session.getItem(LATEST);
  session.removeItem(LATEST);
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (href && arrival?.type === "reload") replaceAddress(href);
});

function withSession(use: (session: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {
    // Where storage is blocked, a reload may lose the last instant's change.
  }
}
