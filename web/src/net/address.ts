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

export function goTo(path: string): void {
  history.pushState(null, "", urlOf(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  route.value = currentRoute();
});
