/** Fetches the files of one version into the cache. The page and the service worker both do. */

import { ALWAYS_KEPT } from "../browser/languages";

/** What the build has listed. Paths are below the site's root. */
export interface FileList {
  engine: EngineParts<string>;
  /** With their sizes. They are named by their content, so versions can share one cache. */
  lasting: Record<string, number>;
  /** Such as the icons. */
  changing: string[];
  /** The addresses of all pages that name no table. */
  pages: string[];
}

export type EngineParts<T> = Record<"wasm" | "python" | "msgspec", T>;

/** The host has answered, but not with this version's file. */
export class MissingFileError extends Error {}

const AT_ONCE = 4;
/** A download on a dead network just hangs. */
const STALL_MS = 20_000;

/** One version of the site. Its name is the address of its list. */
export class Version {
  readonly root: string;
  /** The cache's key for this version's HTML. */
  readonly pageKey: string;

  constructor(readonly name: string) {
    this.root = new URL("..", name).href;
    this.pageKey = `${name}?page`;
  }

  /** Sites under one host name share its storage, so each has a cache of its own. */
  get cacheName(): string {
    return `ringtable ${this.root}`;
  }

  openCache(): Promise<Cache> {
    return caches.open(this.cacheName);
  }

  urlOf(path: string): string {
    return this.root + path;
  }

  /** Every key that it has in the cache. */
  keysOf({ lasting, changing }: FileList): string[] {
    const files = [...Object.keys(lasting), ...changing].map((path) => this.urlOf(path));
    return [this.name, this.pageKey, ...files];
  }
}

export interface Shelf {
  keys(): Promise<readonly { url: string }[]>;
  match(url: string): Promise<Response | undefined>;
  put(url: string, response: Response): Promise<void>;
}

export async function readList(version: Version, shelf: Shelf): Promise<FileList> {
  const kept = await shelf.match(version.name);
  if (kept) return kept.json();
  const response = await download(version.name);
  const list = await response.clone().json();
  await shelf.put(version.name, response);
  return list;
}

function languageOf(path: string): string | undefined {
  return /assets\/words-(\w+)-/.exec(path)?.[1];
}

/** The lasting files, without the words of languages that this device has never shown. */
export async function filesToKeep(list: FileList, shelf: Shelf, shown = ALWAYS_KEPT) {
  const earlier = (await shelf.keys()).map(({ url }) => languageOf(url));
  const languages = new Set([...earlier, ALWAYS_KEPT, shown]);
  return Object.entries(list.lasting).filter(([path]) =>
    languages.has(languageOf(path) ?? ALWAYS_KEPT),
  );
}

/** Fetches those of the lasting files that are missing. `onBytes` hears of all, missing or not. */
export async function keepLasting(
  version: Version,
  shelf: Shelf,
  files: [path: string, size: number][],
  onBytes: (bytes: number) => void = () => {},
): Promise<void> {
  const kept = new Set((await shelf.keys()).map(({ url }) => url));
  const waiting = files.filter(([path, size]) => !kept.has(version.urlOf(path)) || onBytes(size));

  async function work(): Promise<void> {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const url = version.urlOf(file[0]);
      await shelf.put(url, await download(url, { size: file[1], onBytes }));
    }
  }
  // All must have ended before another try begins.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Call it last: a version whose page is in the cache is whole. */
export async function keepPage(version: Version, shelf: Shelf, list: FileList): Promise<void> {
  const page = await download(version.root, { cache: "no-cache" });
  // In the middle of a release, a host may serve files of two versions.
  if (!(await page.clone().text()).includes(version.name.slice(version.root.length))) {
    throw new MissingFileError("The page is of another version.");
  }
  for (const url of list.changing.map((path) => version.urlOf(path))) {
    await shelf.put(url, await download(url, { cache: "no-cache" }));
  }
  await shelf.put(version.pageKey, page);
}

interface Download {
  size?: number;
  cache?: RequestCache;
  onBytes?: (bytes: number) => void;
}

async function download(url: string, { size, cache, onBytes }: Download = {}): Promise<Response> {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = watch();
  try {
    const { ok, status, body, headers } = await fetch(url, { cache, signal: stalled.signal });
    if (!ok || !body) throw new (status === 404 ? MissingFileError : Error)(`${url}: ${status}`);
    const [reader, chunks] = [body.getReader(), [] as BlobPart[]];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      onBytes?.(read.value.length);
    }
    const content = new Blob(chunks);
    // Some hosts answer every unknown address with their home page.
    if (size !== undefined && content.size !== size) throw new MissingFileError(`${url}: size`);
    return new Response(content, { headers });
  } finally {
    clearTimeout(timer);
  }
}
