import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { loadFromTab, saveInTab } from "./tab";
import { normalized } from "./typed";

export type Json = Record<string, unknown>;

export interface Format<T> {
  name: string;
  version: number;
  /** Keeps whatever is valid, and makes the initial value from `{}`. */
  schema: v.GenericSchema<unknown, T>;
  /** Turns what an earlier version wrote into what `schema` reads. */
  upgrade?: (saved: Json, version: number) => Json;
  /** Merges in a file's value. By default it fills in the fields that were never changed. */
  merge?: (here: T, arriving: T) => T;
  /** Whether to ask the browser for persistent storage. Firefox prompts the user for it. */
  persist?: boolean;
  /** Fields that are neither written to a progress file nor read from one. */
  secret?: readonly string[];
}

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/**
 * An item in local storage, which all tabs share. Reading never writes. If storage is blocked or
 * full, the value is saved in this tab only. An item in a newer format is never overwritten, so
 * changes to it last only until the page is closed.
 */
export class Stored<T extends object> {
  readonly name: string;
  private readonly key: string;
  private readonly current: Signal<T>;

  constructor(private readonly format: Format<T>) {
    this.name = format.name;
    this.key = `ringtable.${format.name}`;
    this.current = signal(this.read(this.load()) ?? this.initial);
    addEventListener("storage", ({ key }) => key === this.key && this.catchUp());
    // A tab that the browser had frozen has missed those events.
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  /** A signal's value: whatever reads it follows the changes of every tab. */
  get value(): T {
    return this.current.value;
  }

  peek(): T {
    return this.current.peek();
  }

  /** `change` gets what is stored at this moment, so that no other tab's work is undone. */
  update(change: (latest: T) => T): void {
    const saved = this.load();
    const changed = change(this.read(saved) ?? this.peek());
    const json = JSON.stringify({ ...changed, version: this.format.version });
    if (!this.isNewer(saved) && json !== JSON.stringify(saved)) this.save(json);
    this.show(changed);
  }

  change(fields: Partial<T>): void {
    this.update((latest) => ({ ...latest, ...fields }));
  }

  merge(arriving: T): void {
    this.update((here) => this.format.merge?.(here, arriving) ?? this.fillIn(here, arriving));
  }

  forFile(): Json {
    return { version: this.format.version, ...this.withoutSecrets(this.peek()) };
  }

  /** Merges the valid parts of an item from a file, and tells whether all of it was valid. */
  addFromFile(saved: unknown): "whole" | "damaged" | "newer" {
    const fields = this.fieldsOf(saved);
    if (!fields) return this.isNewer(saved) ? "newer" : "damaged";
    const offered = this.withoutSecrets(fields);
    const arriving = v.parse(this.format.schema, offered);
    this.merge(arriving);
    return contains(arriving, offered) ? "whole" : "damaged";
  }

  private withoutSecrets(fields: object): Json {
    const open = Object.entries(fields).filter(([name]) => !this.format.secret?.includes(name));
    return Object.fromEntries(open);
  }

  private isNewer(saved: unknown): boolean {
    return v.is(VERSIONED, saved) && saved.version > this.format.version;
  }

  /** A saved item's fields in today's format. Undefined if it is no item, or a newer one. */
  private fieldsOf(saved: unknown): Json | undefined {
    if (!v.is(VERSIONED, saved) || this.isNewer(saved)) return undefined;
    const { version, ...fields } = saved;
    const { upgrade } = this.format;
    return upgrade && version < this.format.version ? upgrade(fields, version) : fields;
  }

  private read(saved: unknown): T | undefined {
    const fields = this.fieldsOf(saved);
    return fields && v.parse(this.format.schema, fields);
  }

  private get initial(): T {
    return v.parse(this.format.schema, {});
  }

  private fillIn(here: T, arriving: T): T {
    const unchanged = (Object.keys(arriving) as (keyof T)[]).filter((field) =>
      same(here[field], this.initial[field]),
    );
    return { ...here, ...Object.fromEntries(unchanged.map((field) => [field, arriving[field]])) };
  }

  private catchUp(): void {
    this.show(this.read(this.load()) ?? this.peek());
  }

  private show(value: T): void {
    if (!same(value, this.peek())) this.current.value = value;
  }

  private load(): unknown {
    try {
      return JSON.parse(String(loadFromTab(this.key) ?? localStorage.getItem(this.key)));
    } catch {
      return null;
    }
  }

  private save(json: string): void {
    try {
      localStorage.setItem(this.key, json);
      saveInTab(this.key, undefined);
    } catch {
      saveInTab(this.key, json);
    }
    // Plain HTTP has no `navigator.storage`.
    if (this.format.persist) navigator.storage?.persist();
  }
}

/** What the progress file needs of a stored item. */
export type SavedItem = Pick<Stored<object>, "name" | "forFile" | "addFromFile">;

function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Whether every value in `part` is at the same place in `whole`, if perhaps in a tidier spelling. */
function contains(whole: unknown, part: unknown): boolean {
  if (typeof part === "string" && typeof whole === "string") {
    return normalized(whole) === normalized(part);
  }
  if (typeof part !== "object" || part === null) return whole === part;
  return Object.entries(part).every(([key, value]) => contains(Object(whole)[key], value));
}
