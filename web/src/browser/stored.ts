import { type Signal, signal } from "@preact/signals";
import { note, recall } from "./tab";

/**
 * A value that the browser keeps, with its format version. Where storage is blocked or full, the
 * tab keeps it. Where it holds a newer format, that stays untouched and the value goes with the page.
 */
export function stored<T extends object>(name: string, version: number, initial: T): Signal<T> {
  const key = `ringtable.${name}`;
  const saved = read(key);
  const value = signal<T>(saved?.version === version ? { ...initial, ...saved } : initial);
  if ((saved?.version ?? 0) <= version) {
    value.subscribe((current) => write(key, JSON.stringify({ ...current, version })));
  }
  return value;
}

function read(key: string): { version?: number } | null {
  try {
    return JSON.parse(String(recall(key) ?? localStorage.getItem(key)));
  } catch {
    return null;
  }
}

function write(key: string, json: string): void {
  try {
    localStorage.setItem(key, json);
    note(key, undefined);
  } catch {
    note(key, json);
  }
}
