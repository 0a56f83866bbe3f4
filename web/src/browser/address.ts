import { signal } from "@preact/signals";
import { currentAddress, pushAddress, replaceAddress } from "./tab";
import { normalized } from "./typed";

/** A built script lies in `assets/`, which gives the site's root under any sub-path. */
const ROOT = new URL(
  import.meta.url.replace(import.meta.env.DEV ? /src\/browser\/.*/ : /assets\/[^/]*$/, ""),
);

export function urlOf(path: string): URL {
  return new URL(path, ROOT);
}

function readPath(): string {
  return currentAddress().pathname.slice(ROOT.pathname.length);
}

/** The page's path below the root, such as "t/KWRT". */
export const currentPath = signal(readPath());

function readQuery(): URLSearchParams {
  const typed = [...currentAddress().searchParams];
  return new URLSearchParams(typed.map(([key, value]) => [normalized(key), value]));
}

/** The query, which can change while the page stays. Its keys are put in lower case. */
export const query = signal(readQuery());

function readAddress(): void {
  currentPath.value = readPath();
  query.value = readQuery();
}

export function goTo(path: string): void {
  pushAddress(urlOf(path).href);
  readAddress();
  scrollTo(0, 0);
}

/** Replaces the history entry, so that Back does not return to a page that redirects. */
export function redirect(path: string): void {
  replaceAddress(urlOf(path).href);
  readAddress();
}

/** Changes the address without rerendering, for a later reload or a copied link. */
export function keepInAddress(path: string): void {
  replaceAddress(urlOf(path).href);
}

export function dropQuery(name: string): void {
  const url = currentAddress();
  if (!url.searchParams.has(name)) return;
  url.searchParams.delete(name);
  redirect(url.href);
}

addEventListener("popstate", readAddress);
