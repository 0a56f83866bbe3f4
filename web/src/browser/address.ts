import { signal } from "@preact/signals";
import { IS_STATIC_SITE } from "./site";
import { currentAddress, pushAddress, replaceAddress } from "./tab";
import { normalized } from "./typed";

/** A built script lies in `assets/`, which gives the site's root under any sub-path. */
const ROOT = new URL(
  import.meta.url.replace(import.meta.env.DEV ? /src\/browser\/.*/ : /assets\/[^/]*$/, ""),
);

export function urlOf(path: string): URL {
  return new URL(path, ROOT);
}

/** In the static site, this key of the root's query stands for a path that has no file. */
const AT = "at";

/** Whether it is a page of some table or gathering. */
export function namesACode(path: string): boolean {
  return /^[tg]\//i.test(path);
}

/** For the address bar. A plain file server has a folder for each page, but none for a table. */
export function addressOf(path: string): string {
  const url = urlOf(path);
  const below = url.pathname.slice(ROOT.pathname.length);
  if (IS_STATIC_SITE && namesACode(below)) {
    url.pathname = ROOT.pathname;
    url.search = `${AT}=${below}${url.search.replace("?", "&")}`;
  } else if (IS_STATIC_SITE) url.pathname = url.pathname.replace(/\/?$/, "/");
  return url.href;
}

function readPath(): string {
  const { pathname, searchParams } = currentAddress();
  const path = pathname.slice(ROOT.pathname.length);
  return IS_STATIC_SITE ? (searchParams.get(AT) ?? path).replace(/\/?(index\.html)?$/, "") : path;
}

/** The page's path below the root, such as "t/KWRT". */
export const currentPath = signal(readPath());

function readQuery(): URLSearchParams {
  const typed = [...currentAddress().searchParams].filter(([key]) => key !== AT);
  return new URLSearchParams(typed.map(([key, value]) => [normalized(key), value]));
}

/** The query, which can change while the page stays. Its keys are put in lower case. */
export const query = signal(readQuery());

function readAddress(): void {
  currentPath.value = readPath();
  query.value = readQuery();
}

export function goTo(path: string): void {
  pushAddress(addressOf(path));
  readAddress();
  scrollTo(0, 0);
}

/** Replaces the history entry, so that Back does not return to a page that redirects. */
export function redirect(path: string): void {
  replaceAddress(addressOf(path));
  readAddress();
}

/** Changes the address without rerendering, for a later reload or a copied link. */
export function keepInAddress(path: string): void {
  replaceAddress(addressOf(path));
}

export function dropQuery(name: string): void {
  const url = currentAddress();
  if (!url.searchParams.has(name)) return;
  url.searchParams.delete(name);
  replaceAddress(url.href);
  readAddress();
}

addEventListener("popstate", readAddress);
