import { signal } from "@preact/signals";
import { currentAddress, pushAddress, replaceAddress } from "./tab";
import { plain } from "./typed";

/** Scripts are served from `assets/`, which tells us the site's root under any sub-path. */
const ROOT = new URL(import.meta.url.replace(/assets\/[^/]*$/, ""));

export function urlOf(path: string): URL {
  return new URL(path, ROOT);
}

function currentRoute(): string {
  return currentAddress().pathname.slice(ROOT.pathname.length);
}

/** The page's path below the root, such as "t/KWRT". */
export const route = signal(currentRoute());

function currentQuery(): URLSearchParams {
  const typed = [...currentAddress().searchParams];
  return new URLSearchParams(typed.map(([key, value]) => [plain(key), value]));
}

/** It can change while the page stays. Its keys are in small letters, however they were typed. */
export const query = signal(currentQuery());

function readAddress(): void {
  route.value = currentRoute();
  query.value = currentQuery();
}

export function goTo(path: string): void {
  pushAddress(urlOf(path).href);
  readAddress();
  scrollTo(0, 0);
}

/** Leaves no trace of this page, so that Back does not come here and bounce. */
export function redirect(path: string): void {
  replaceAddress(urlOf(path).href);
  readAddress();
}

/** For a reload or a copied link only: the page does not follow this change. */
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

/** What an address below a table tells its page: the code, and for a replay the number of the game. */
export interface PageProps {
  code: string;
  number: number;
}
