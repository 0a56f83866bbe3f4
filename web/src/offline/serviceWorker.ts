/**
 * Serves the site from the cache. A new version takes over once it is whole, but only for pages
 * that load after that: an open page goes on with its own files, which stay while it holds its lock.
 */

import { type FileList, filesToKeep, keepLasting, keepPage, readList, Version } from "./files";

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot have both a window's types and a worker's. */
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  /** `ringtable site` puts this at the top of the script. */
  site?: string;
};

/** How long a server may take before the kept page is shown. */
const PATIENCE_MS = 2000;

// The build puts in the real name.
const version = new Version(new URL("assets/files.json", location.href).href);

async function install(): Promise<void> {
  const cache = await version.openCache();
  const list = await readList(version, cache);
  await keepLasting(version, cache, await filesToKeep(list, cache));
  await keepPage(version, cache, list);
  await worker.skipWaiting();
}

async function deleteUnusedFiles(): Promise<void> {
  const cache = await version.openCache();
  const { held = [] } = await navigator.locks.query();
  const inUse = new Set<string>();
  for (const name of [version.name, ...held.map((lock) => lock.name ?? "")]) {
    const list: FileList | undefined = await (await cache.match(name))?.json();
    for (const key of list ? new Version(name).keysOf(list) : []) inUse.add(key);
  }
  for (const { url } of await cache.keys()) if (!inUse.has(url)) await cache.delete(url);
}

async function kept(url: string): Promise<Response | undefined> {
  return (await version.openCache()).match(url, { ignoreVary: true });
}

/** With its addresses made right for the path, as the server does it. */
async function keptPage(path: string): Promise<Response | undefined> {
  const page = await kept(version.pageKey);
  const up = "../".repeat(path.split("/").length - 1);
  const html = (await page?.text())?.replaceAll('"./assets/', `"./${up}assets/`);
  return page && new Response(html, { headers: page.headers });
}

/** The host may have other pages below the same root. */
async function isOurs(path: string): Promise<boolean> {
  const { pages } = await readList(version, await version.openCache());
  const bare = path.replace(/\/?(index\.html)?$/, "");
  return bare === "" || pages.includes(bare) || /^(t|g|paper)\//i.test(bare);
}

/** A server goes first, since its tables need the page of their own version. */
async function openPage(request: Request, path: string): Promise<Response> {
  const page = await keptPage(path).catch(() => undefined);
  if (!page) return fetch(request);
  if (!(await isOurs(path))) return fetch(request).catch(() => page);
  if (worker.site !== undefined) return page;
  const served = fetch(request).then(
    (response) => (response.status < 500 ? response : page),
    () => page,
  );
  return Promise.race([served, new Promise<Response>((use) => setTimeout(use, PATIENCE_MS, page))]);
}

async function openFile(request: Request): Promise<Response> {
  return (await kept(request.url).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), deleteUnusedFiles()])),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [path = ""] = request.url.slice(version.root.length).split(/[?#]/);
  if (request.method !== "GET" || !request.url.startsWith(version.root)) return;
  if (path.startsWith("assets/")) {
    if (request.cache !== "no-cache") event.respondWith(openFile(request));
  } else if (request.destination === "document" && !/^api\/|\.(json|svg|csv)$/.test(path)) {
    event.respondWith(openPage(request, path));
  }
});
