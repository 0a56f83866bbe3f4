/** Gets the engine, and then all else that the page needs with no network. */

import { effect, signal } from "@preact/signals";
import { urlOf } from "../browser/address";
import type { Language } from "../browser/languages";
import { reloadIfOutdated } from "../browser/upgrade";
import { language } from "../locales";
import { isInstalled } from "../net/device";
import { waitBeforeRetry } from "../net/request";
import {
  type EngineParts,
  type FileList,
  filesToKeep,
  keepLasting,
  keepPage,
  MissingFileError,
  readList,
  type Shelf,
  Version,
} from "./files";
import serviceWorkerUrl from "./serviceWorker?worker&url";
import { noteStorageFailure } from "./storage";

/** `untilClosed`: plain HTTP has no service worker, and storage may be full or refused. */
export const readiness = signal<"fetching" | "interrupted" | "untilClosed" | "ready">("fetching");
export const isNewlyReady = signal(false);
export const percent = signal(0);

/** The build names the list in the HTML. */
export const version = new Version(
  urlOf(document.querySelector<HTMLMetaElement>("meta[name=files]")?.content ?? "").href,
);

/** The cache, and the page's memory for whatever the cache does not take. */
class ShelfWithMemory implements Shelf {
  private readonly inMemory = new Map<string, Response>();

  constructor(private readonly cache?: Cache) {}

  get isLasting(): boolean {
    return this.cache !== undefined && this.inMemory.size === 0;
  }

  async keys() {
    return [
      ...((await this.cache?.keys()) ?? []),
      ...[...this.inMemory.keys()].map((url) => ({ url })),
    ];
  }

  async match(url: string) {
    return this.inMemory.get(url)?.clone() ?? this.cache?.match(url, { ignoreVary: true });
  }

  async put(url: string, response: Response) {
    try {
      if (this.cache) return await this.cache.put(url, response.clone());
    } catch (error) {
      noteStorageFailure(error);
    }
    this.inMemory.set(url, response);
  }
}

/** Firefox asks the user. The others decide at once, and mostly say yes only to an installed page. */
function askToPersist(): void {
  navigator.storage?.persist?.();
}
addEventListener("appinstalled", askToPersist);

/** The service worker deletes no file of a version whose lock is held. */
function holdLock(): void {
  const forEver = () => new Promise(() => {});
  navigator.locks.request(version.name, { mode: "shared" }, forEver).catch(() => {});
}

async function openShelf(): Promise<ShelfWithMemory> {
  if (!navigator.serviceWorker) return new ShelfWithMemory();
  try {
    const cache = await version.openCache();
    holdLock();
    // Safari takes the lock from a page that is left.
    addEventListener("pageshow", ({ persisted }) => persisted && holdLock());
    return new ShelfWithMemory(cache);
  } catch (error) {
    noteStorageFailure(error);
    return new ShelfWithMemory();
  }
}

async function withRetries<T>(work: () => Promise<T>, { mayReload = true } = {}): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      readiness.value = "interrupted";
      if (error instanceof MissingFileError && mayReload) reloadIfOutdated();
      await waitBeforeRetry(tries);
    }
  }
}

/** False if the browser refuses one. Rejects if the network has failed it. */
async function startServiceWorker(): Promise<boolean> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(serviceWorkerUrl).catch((error) => {
    if (error instanceof TypeError) throw error;
  });
  const arriving = registration && (registration.installing ?? registration.waiting);
  while (arriving && !registration.active) {
    if (arriving.state === "redundant") throw new Error("The service worker was not installed.");
    await new Promise((changed) =>
      arriving.addEventListener("statechange", changed, { once: true }),
    );
  }
  if (!registration) return false;
  await serviceWorker.ready;
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  return true;
}

/** If this fails, the next visit with a network fetches them. */
function keepWords(list: FileList, shelf: Shelf, shown: Language): Promise<void> {
  return filesToKeep(list, shelf, shown)
    .then((files) => keepLasting(version, shelf, files))
    .catch(() => {});
}

/** Resolves with the engine's files as soon as they are here. The rest follows by itself. */
export async function download(): Promise<EngineParts<Blob>> {
  [readiness.value, percent.value, isNewlyReady.value] = ["fetching", 0, false];
  const shelf = await openShelf();
  const list = await withRetries(() => readList(version, shelf));
  const files = await filesToKeep(list, shelf, language());
  const total = files.reduce((sum, [, size]) => sum + size, 0);

  /** Counts from the start on each try, because a file that was cut off comes again. */
  function keep(wanted: typeof files): Promise<void> {
    let bytes = 0;
    return keepLasting(version, shelf, wanted, (more) => {
      bytes += more;
      percent.value = Math.max(percent.peek(), Math.floor((100 * bytes) / total));
      if (readiness.peek() === "interrupted" && bytes / total >= percent.peek() / 100) {
        readiness.value = "fetching";
      }
    });
  }

  async function keepTheRest(): Promise<void> {
    const isFirst = shelf.isLasting && !(await shelf.match(version.pageKey));
    try {
      await keep(files);
      if (isFirst) await keepPage(version, shelf, list);
    } catch (error) {
      // The host has a newer version by now, which the service worker fetches for the next load.
      if (!(error instanceof MissingFileError && shelf.isLasting)) throw error;
    }
    const isLasting = shelf.isLasting && (await startServiceWorker());
    readiness.value = isLasting ? "ready" : "untilClosed";
    isNewlyReady.value = isFirst && isLasting;
    if (isFirst || isInstalled()) askToPersist();
  }

  const paths = Object.values(list.engine);
  const engine = await withRetries(async () => {
    await keep(files.filter(([path]) => paths.includes(path) || path.includes("/worker-")));
    const parts = Object.entries(list.engine).map(async ([part, path]) => {
      const response = await shelf.match(version.urlOf(path));
      if (!response) throw new Error(`The browser has dropped ${path}.`);
      return [part, await response.blob()];
    });
    return Object.fromEntries(await Promise.all(parts));
  });
  // No reload, since a game may have begun.
  withRetries(keepTheRest, { mayReload: false }).then(() =>
    effect(() => void keepWords(list, shelf, language())),
  );
  return engine;
}
