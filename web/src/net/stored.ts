import { type Signal, signal } from "@preact/signals";

/**
 * A value that the browser keeps, with its format version. Where storage is blocked or holds a
 * newer format, the value lasts as long as the page and what is stored stays untouched.
 */
export function stored<T extends object>(name: string, version: number, initial: T): Signal<T> {
  const key = `ringtable.${name}`;
  const saved = read(key);
  const value = signal<T>(saved?.version === version ? { ...initial, ...saved } : initial);
  if ((saved?.version ?? 0) <= version) {
    value.subscribe((current) => {
      try {
        localStorage.setItem(key, JSON.stringify({ ...current, version }));
      } catch {
        // Storage is blocked or full; playing matters more.
      }
    });
  }
  return value;
}

function read(key: string): { version?: number } | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
