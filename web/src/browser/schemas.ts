/** Schema parts for stored items. Each drops or resets a damaged value and keeps the rest. */

import * as v from "valibot";

type Schema<T> = v.GenericSchema<unknown, T>;

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const TEXT = v.fallback(v.string(), "");
export const FLAG = v.fallback(v.boolean(), false);

function ifSound<T>(schema: Schema<T>, saved: unknown): T[] {
  const read = v.safeParse(schema, saved);
  return read.success ? [read.output] : [];
}

/** A list, without the items that are damaged. */
export function listOfValid<T>(item: Schema<T>): Schema<T[]> {
  const sound = (items: unknown[]) => items.flatMap((saved) => ifSound(item, saved));
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(sound)), () => []);
}

/** An object with any keys, without the values that are damaged. */
export function recordOfValid<T>(value: Schema<T>): Schema<Record<string, T>> {
  const sound = (record: Record<string, unknown>) =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, saved]) =>
        ifSound(value, saved).map((read) => [key, read]),
      ),
    );
  return v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(sound)), () => ({}));
}
