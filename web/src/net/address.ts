import { signal } from "@preact/signals";

/** Scripts are served from `assets/`, which tells us the site's root under any sub-path. */
const ROOT = new URL(import.meta.url.replace(/assets\/[^/]*$/, ""));

export function urlOf(path: string): URL {
  return new URL(path, ROOT);
}

function currentRoute(): string {
  return location.pathname.slice(ROOT.pathname.length);
}

/** The page's path below the root, such as "t/KWRT". */
export const route = signal(currentRoute());

/** It can change while the page stays. */
export const query = signal(new URLSearchParams(location.search));

function readAddress(): void {
  route.value = currentRoute();
  query.value = new URLSearchParams(location.search);
}

export function goTo(path: string): void {
  history.pushState(null, "", urlOf(path));
  readAddress();
  scrollTo(0, 0);
}

/** Leaves no trace of this page, so that Back does not come here and bounce. */
export function redirect(path: string): void {
  history.replaceState(null, "", urlOf(path));
  readAddress();
}

export function dropQuery(name: string): void {
  const url = new URL(location.href);
  if (!url.searchParams.has(name)) return;
  url.searchParams.delete(name);
  redirect(url.href);
}

addEventListener("popstate", readAddress);
