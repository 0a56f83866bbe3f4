import * as v from "valibot";
import { COUNT, listOfValid } from "./schemas";
import { type Format, Stored } from "./stored";

/** Far more than anybody leaves unfinished, and far less than a browser's storage holds. */
export const MAX_ATTEMPTS = 200;

interface Entry<T> {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  attempt: T;
}

interface Entries<T> {
  /** The latest first. */
  attempts: Entry<T>[];
}

interface AttemptFormat<T> extends Pick<Format<T>, "name" | "version" | "upgrade"> {
  /** The schema of one attempt. Attempts that fail it are dropped. */
  schema: v.GenericSchema<unknown, T>;
}

function latestOfEach<T>(entries: Entry<T>[]): Entries<T> {
  const firsts = entries.filter(
    ({ id }, index) => entries.findIndex((other) => other.id === id) === index,
  );
  return { attempts: firsts.slice(0, MAX_ATTEMPTS) };
}

/** Work under way, such as puzzles, each under an id of its own, so that none replaces another. */
export class StoredAttempts<T> extends Stored<Entries<T>> {
  constructor({ schema, ...format }: AttemptFormat<T>) {
    const entry = v.object({ id: v.string(), at: v.fallback(COUNT, 0), attempt: schema });
    super({
      ...format,
      schema: v.object({ attempts: listOfValid(entry as v.GenericSchema<unknown, Entry<T>>) }),
      merge: (here, arriving) =>
        latestOfEach([...here.attempts, ...arriving.attempts].sort((a, b) => b.at - a.at)),
    });
  }

  /** The latest first. Reading it, or `get`, follows the changes of every tab. */
  get all(): readonly Entry<T>[] {
    return this.value.attempts;
  }

  get(id: string): T | undefined {
    return this.all.find((entry) => entry.id === id)?.attempt;
  }

  /** `change` gets the attempt as it is stored at this moment, if there is one. */
  put(id: string, change: (latest: T | undefined) => T): void {
    this.update(({ attempts }) => {
      const attempt = change(attempts.find((entry) => entry.id === id)?.attempt);
      return latestOfEach([{ id, at: Date.now(), attempt }, ...attempts]);
    });
  }

  remove(id: string): void {
    this.update(({ attempts }) => ({ attempts: attempts.filter((entry) => entry.id !== id) }));
  }
}
