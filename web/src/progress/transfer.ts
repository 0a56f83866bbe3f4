/** Putting a browser's items into the progress file, and adding a file's items to them. */

import type { Stored } from "../browser/stored";
import type { BrowserItem } from "../net/protocol.gen";

export type Item = Pick<Stored<object>, "name" | "forFile" | "addFromFile">;

export function progressFile(items: readonly Item[]): string {
  const written = Object.fromEntries(items.map((item) => [item.name, item.forFile()]));
  return `${JSON.stringify({ format: "ringtable-progress", version: 1, items: written }, null, 2)}\n`;
}

/** The names of the items that were not taken whole, by cause. */
export function addItems(items: readonly Item[], arriving: readonly BrowserItem[]) {
  const left = { damaged: [] as string[], newer: [] as string[] };
  for (const { name, json } of arriving) {
    const item = items.find((known) => known.name === name);
    const outcome = item?.addFromFile(JSON.parse(json)) ?? "newer";
    if (outcome !== "whole") left[outcome].push(name);
  }
  return left;
}
