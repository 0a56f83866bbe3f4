/**
 * Links to a try in a replay: `try` counts the moves before it, and `way` adds others. After a
 * puzzle's address, `view=review` opens the replay of its attempt.
 */

import { currentPath, query } from "../../../browser/address";
import { wholeNumber, withoutTrailingPunctuation } from "../../../browser/typed";
import type { Moves } from "../board/Practice";

function addressWith(values: Record<string, string>, without?: string): string {
  const others = [...query.value].filter(([key]) => !["try", "way", without].includes(key));
  const search = String(new URLSearchParams([...others, ...Object.entries(values)]));
  return search ? `${currentPath.value}?${search}` : currentPath.value;
}

export function addressOfReplay(): string {
  return addressWith({});
}

export function addressOfReview(): string {
  return addressWith({ view: "review" }, "view");
}

export function addressOfPuzzle(): string {
  return addressWith({}, "view");
}

export function isReview(values: URLSearchParams): boolean {
  return withoutTrailingPunctuation(values.get("view") ?? "") === "review";
}

export function addressOfTry(given: Moves, round: Moves): string {
  const fork = given.findIndex((move, index) => move !== round[index]);
  if (fork < 0) return addressWith({ try: String(given.length) });
  return addressWith({ try: String(fork), way: given.slice(fork).join() });
}

/** Null if the address names no try in this round. */
export function movesBeforeTry(values: URLSearchParams, round: Moves): string[] | null {
  const [count, way] = ["try", "way"].map((key) =>
    withoutTrailingPunctuation(values.get(key) ?? ""),
  );
  const fork = wholeNumber(count ?? null);
  return fork <= round.length ? [...round.slice(0, fork), ...(way ? way.split(",") : [])] : null;
}
