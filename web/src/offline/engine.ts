/** Starts the worker that holds this tab's tables, and gives it what it needs of the page. */

import { effect, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import { until } from "../browser/until";
import { t } from "../locales";
import { hasEngine, keepsEngine, MAY_RUN_ENGINE } from "../net/device";
import { waitBeforeRetry } from "../net/request";
import { reporter } from "../net/waiting";
import { notify } from "../ui/overlays/Notices";
import { download, percent, readiness, version } from "./download";
import type { EngineParts } from "./files";
import { InterruptedError, Python } from "./Python";
import { SearchPool } from "./SearchPool";
import { hasSnapshot } from "./snapshot";
import { kindOfFailure } from "./storage";
import { TableLogs } from "./TableLogs";
import type { Engine, Page } from "./worker";

/** A start that is quicker than this needs no words. */
const QUIET_MS = 600;

/** Whether this browser has proved unable to run the engine. */
export const cannotRun = signal(!MAY_RUN_ENGINE);

/** Whether it is making its first start in this browser, which shows whether that can run it. */
export const isOnTrial = signal(false);

/** The engine's ends of this tab's sockets, by their numbers. */
export const sockets = new Map<number, { send(message: string): void; disconnect(): void }>();

let isSaving = true;
export const logs = new TableLogs((error) => {
  if (error && isSaving) notify(t(`offline.notSaved.${kindOfFailure(error)}`));
  isSaving = !error;
});

export interface Running {
  engine: Remote<Engine>;
  python: Python;
}

let files: Promise<EngineParts<Blob>> | undefined;
let running: Promise<Running> | undefined;
const hasArrived = signal(false);
/** A snapshot shows that it has, on an earlier visit. */
const hasRun = signal(false);
const isInterrupted = signal(false);

effect(() => {
  if (keepsEngine()) return;
  files = undefined;
  hasArrived.value = false;
});
effect(() => {
  hasEngine.value = hasArrived.value && hasRun.value && !cannotRun.value;
});

export function fetchEngine(): Promise<EngineParts<Blob>> {
  files ??= cannotRun.peek() ? new Promise(() => {}) : getFiles();
  return files;
}

async function getFiles(): Promise<EngineParts<Blob>> {
  const [parts, isKept] = await Promise.all([download(), hasSnapshot(version)]);
  hasArrived.value = true;
  if (isKept) hasRun.value = true;
  return parts;
}

/** Never settles in a browser that cannot run it. */
export function startEngine(): Promise<Running> {
  running ??= fetchEngine()
    .then(start)
    .catch((error) => {
      console.error(error);
      cannotRun.value = true;
      return new Promise(() => {});
    });
  return running;
}

/** Says in the banner what is being waited for, as long as it is `wanted`. */
export async function waitForEngine(wanted: AbortSignal): Promise<Running> {
  const report = reporter(wanted);
  const timer = setTimeout(() => report(waitingWords), QUIET_MS);
  return startEngine().finally(() => {
    clearTimeout(timer);
    report(null);
  });
}

function waitingWords(): string {
  if (cannotRun.value) return t("offline.cannotRun");
  if (hasArrived.value && !isInterrupted.value) return t("offline.starting");
  return readiness.value === "interrupted" || isInterrupted.value
    ? t("offline.interrupted")
    : t("offline.fetching", { percent: percent.value });
}

async function startPython(
  parts: EngineParts<Blob>,
  fromSnapshot: boolean,
  tries = 1,
): Promise<Python> {
  const python = new Python();
  try {
    const starting = python.api.start(parts, fromSnapshot ? version.name : undefined);
    if (!(await python.unlessCrashed(starting))) keepSnapshotOf(python);
    return python;
  } catch (error) {
    python.stop();
    isInterrupted.value = error instanceof InterruptedError;
    if (isInterrupted.value) {
      await waitBeforeRetry(tries);
      return startPython(parts, fromSnapshot, tries + 1);
    }
    if (!fromSnapshot) throw error;
    console.warn("The snapshot is of no use.", error);
    return startPython(parts, false);
  }
}

async function keepSnapshotOf(python: Python): Promise<void> {
  // The files must get the room first.
  await until(() => readiness.value === "ready" || readiness.value === "untilClosed");
  await python.api.keep(version.name);
}

async function start(parts: EngineParts<Blob>): Promise<Running> {
  isOnTrial.value = !hasRun.peek();
  const python = await startPython(parts, hasRun.peek());
  const searches = new SearchPool(() => python.newSearcher());
  const page: Page = {
    send: (socket, message) => sockets.get(socket)?.send(message),
    disconnect: (socket) => sockets.get(socket)?.disconnect(),
    load: async (code) => (await logs.load(code)).join("\n"),
    append: (code, firstSeq, entries) => logs.append(code, firstSeq, entries.split("\n")),
    search: (number, job) => searches.search(number, job),
    cancel: (number) => searches.cancel(number),
  };
  const engine = (await python.api.openEngine(proxy(page) as never)) as unknown as Remote<Engine>;
  isOnTrial.value = isInterrupted.value = false;
  hasRun.value = true;
  searches.warmUp();
  python.crashed.catch(() => {
    python.stop();
    searches.close();
    running = undefined;
    for (const socket of [...sockets.values()]) socket.disconnect();
  });
  return { engine, python };
}
