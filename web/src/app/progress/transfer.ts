/** Writes stored items to the progress file, and merges a file's items into them. */

import { settings } from "../../browser/settings";
import type { SavedItem } from "../../browser/stored";
import { PROGRESS_FORMAT, PROGRESS_VERSION } from "../../net/constants.gen";
import { profile } from "../../net/profile";
import type { BrowserItem } from "../../net/protocol.gen";
import type { Games } from "../../table/game";
import { soloStages } from "../../table/play/soloStages";

/** Every item that the page stores in this browser. */
export function allSavedItems(games: Games): SavedItem[] {
  return [
    profile,
    settings,
    soloStages,
    ...Object.values(games).flatMap((game) => game.savedItems),
  ];
}

export function progressFile(items: readonly SavedItem[]): string {
  const written = Object.fromEntries(items.map((item) => [item.name, item.forFile()]));
  const file = { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, items: written };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Returns the names of the items that were not fully merged, by cause. */
export function addItems(items: readonly SavedItem[], arriving: readonly BrowserItem[]) {
  const left = { damaged: [] as string[], newer: [] as string[] };
  for (const { name, json } of arriving) {
    const item = items.find((known) => known.name === name);
    const outcome = item?.addFromFile(JSON.parse(json)) ?? "newer";
    if (outcome !== "whole") left[outcome].push(name);
  }
  return left;
}
