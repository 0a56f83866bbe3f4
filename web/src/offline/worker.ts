/** One Python, which either holds the tables or runs searches. */

import { expose, proxy, type Remote, releaseProxy, wrap } from "comlink";
import type { PyodideAPI } from "pyodide";
import { type EngineParts, Version } from "./files";
import { loadPython, takeSnapshot, type Unpacked, unpack } from "./pyodide";
import { keepSnapshot, loadSnapshot } from "./snapshot";

/** `ringtable.offline.page.Page`. */
export interface Page {
  send(socket: number, message: string): void;
  disconnect(socket: number): void;
  load(code: string): Promise<string>;
  append(code: string, firstSeq: number, entries: string): Promise<boolean>;
  search(number: number, job: string): Promise<string>;
  cancel(number: number): void;
}

/** `ringtable.offline.engine.Engine`. */
export interface Engine {
  request(number: number, address: string, body: string): Promise<string>;
  cancel(number: number): void;
  open(socket: number, code: string, hello: string): Promise<void>;
  receive(socket: number, message: string): void;
  close(socket: number): void;
  unload(code: string): void;
}

let python: PyodideAPI;
let runSearch: (job: string) => string;
let startedFrom: [Unpacked, memory: ArrayBuffer];

/** From the kept snapshot of that version, if it is named and has one. Returns whether it was. */
async function start(files: EngineParts<Blob>, version?: string): Promise<boolean> {
  const kept = version ? loadSnapshot(new Version(version)) : undefined;
  const [unpacked, memory] = await Promise.all([unpack(files), kept]);
  python = await loadPython(unpacked, memory);
  startedFrom = [unpacked, memory ?? takeSnapshot(python)];
  return memory !== undefined;
}

/** Shares another worker's compiled code. That cannot go by the page, whose policy forbids it. */
async function startLike(port: MessagePort): Promise<void> {
  const other = wrap<{ lend: typeof lend }>(port);
  python = await loadPython(...(await other.lend()));
  other[releaseProxy]();
}

function lend(): typeof startedFrom {
  return startedFrom;
}

function keep(version: string): Promise<void> {
  return keepSnapshot(new Version(version), startedFrom[1]);
}

function search(job: string): string {
  runSearch ??= python.pyimport("ringtable.offline.searches.run_search");
  return runSearch(job);
}

/** Python must get a plain object, because a remote one claims to have every attribute. */
function openEngine(remote: Remote<Page>): Engine {
  const page: Page = {
    send: (socket, message) => void remote.send(socket, message),
    disconnect: (socket) => void remote.disconnect(socket),
    load: (code) => remote.load(code),
    append: (code, firstSeq, entries) => remote.append(code, firstSeq, entries),
    search: (number, job) => remote.search(number, job),
    cancel: (number) => void remote.cancel(number),
  };
  const engine: Engine = python.pyimport("ringtable.offline.engine.Engine")(page);
  return proxy({
    request: async (number, address, body) => engine.request(number, address, body),
    cancel: (number) => engine.cancel(number),
    open: async (socket, code, hello) => engine.open(socket, code, hello),
    receive: (socket, message) => engine.receive(socket, message),
    close: (socket) => engine.close(socket),
    unload: (code) => engine.unload(code),
  } satisfies Engine);
}

const api = { start, startLike, lend, keep, openEngine, search };
export type PythonWorker = typeof api;
expose(api);
