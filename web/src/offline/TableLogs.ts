/** The logs of this device's tables, in IndexedDB. docs/reference/formats.md has the format. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export const MOST_TABLES = 100;

interface Schema extends DBSchema {
  /** By code: when it was last written to, in milliseconds since 1970. */
  tables: { key: string; value: number };
  /** As JSON, by code and number. */
  entries: { key: [string, number]; value: string };
}

interface Log {
  entries: string[];
  /** How many of them are in the database. */
  saved: number;
}

function entriesOf(code: string): IDBKeyRange {
  return IDBKeyRange.bound([code, 0], [code, Number.POSITIVE_INFINITY]);
}

/**
 * What the browser refuses to store stays in memory, and is offered again with the next entries.
 * So play goes on, and the database always holds the start of the log.
 */
export class TableLogs {
  private database?: Promise<IDBPDatabase<Schema>>;
  private readonly logs = new Map<string, Log>();

  /** `onSaved` gets the error, or null after a write that went well. */
  constructor(private readonly onSaved: (error: unknown) => void) {}

  async load(code: string): Promise<string[]> {
    const known = this.logs.get(code);
    if (known && known.saved < known.entries.length) return known.entries;
    const read = this.use((database) => database.getAll("entries", entriesOf(code)));
    const entries = await read.catch((error) => {
      this.onSaved(error);
      return known?.entries ?? [];
    });
    // A replay is read while its table goes on, and must not replace that table's log.
    if (entries.length > (this.logs.get(code)?.entries.length ?? 0)) {
      this.logs.set(code, { entries, saved: entries.length });
    }
    return entries;
  }

  /** False, with nothing added, if the log already has an entry of that number. */
  async append(code: string, firstSeq: number, entries: string[]): Promise<boolean> {
    const log = this.logs.get(code) ?? { entries: [], saved: 0 };
    if (log.entries.length !== firstSeq - 1) return false;
    log.entries = log.entries.concat(entries);
    this.logs.set(code, log);
    try {
      await this.use((database) => save(database, code, log));
      log.saved = log.entries.length;
      this.onSaved(null);
    } catch (error) {
      if ((error as Error | null)?.name === "ConstraintError") return !this.logs.delete(code);
      this.onSaved(error);
    }
    return true;
  }

  /** Another tab writes this log from now on. */
  forget(code: string): void {
    this.logs.delete(code);
  }

  /** Safari drops the connection of a page that has slept, so a failure is tried on a new one. */
  private use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    return this.tryOnce(work).catch(() => this.tryOnce(work));
  }

  private async tryOnce<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    this.database ??= openDB<Schema>("ringtable", 1, {
      upgrade(database) {
        database.createObjectStore("tables");
        database.createObjectStore("entries");
      },
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
    try {
      return await work(await this.database);
    } catch (error) {
      this.disconnect();
      throw error;
    }
  }

  private disconnect(): void {
    this.database?.then((database) => database.close()).catch(() => {});
    this.database = undefined;
  }
}

async function save(database: IDBPDatabase<Schema>, code: string, log: Log): Promise<void> {
  const writing = database.transaction(["tables", "entries"], "readwrite");
  const [tables, entries] = [writing.objectStore("tables"), writing.objectStore("entries")];

  async function write(): Promise<void> {
    const unsaved = log.entries.slice(log.saved);
    const added = unsaved.map((entry, index) => entries.add(entry, [code, log.saved + index + 1]));
    await Promise.all([...added, tables.put(Date.now(), code)]);
    if (log.saved > 0) return;
    const [codes, times] = await Promise.all([tables.getAllKeys(), tables.getAll()]);
    const others = codes
      .map((other, index) => ({ other, usedAt: times[index] ?? 0 }))
      .filter(({ other }) => other !== code)
      .sort((one, another) => another.usedAt - one.usedAt);
    for (const { other } of others.slice(MOST_TABLES - 1)) {
      await Promise.all([tables.delete(other), entries.delete(entriesOf(other))]);
    }
  }
  // Once the transaction has failed, its own error names the cause, and all others say "aborted".
  for (const outcome of await Promise.allSettled([write(), writing.done])) {
    if (outcome.status === "rejected") throw writing.error ?? outcome.reason;
  }
}
