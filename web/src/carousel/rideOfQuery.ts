/** Reads what `setupQuery` and `reviewPath` write. Whether it makes a ride is for the server to say. */

import { contradicts, plain, wholeNumber } from "../browser/typed";
import { text } from "../locales";
import { exploreText } from "../locales/explore";
import type { RideSetup } from "../net/protocol.gen";
import type { Trouble } from "../ui/Waiting";
import { CHILDREN } from "./art/children";
import { MAX_POSITIONS, MAX_RINGS, MAX_ROTATIONS, MIN_POSITIONS } from "./limits";

class BadLink extends Error {}

function given(query: URLSearchParams, name: string): string {
  if (contradicts(query, name)) throw new BadLink(text().givenTwice(name));
  return plain(query.get(name) ?? "");
}

function numberWithin(name: string, typed: string, min: number, max: number): number {
  const number = wholeNumber(typed);
  if (number >= min && number <= max) return number;
  throw new BadLink(exploreText().links.number(name, min, max));
}

export function optionalNumber(query: URLSearchParams, name: string, min: number, max: number) {
  return given(query, name) ? numberWithin(name, given(query, name), min, max) : undefined;
}

export function flag(query: URLSearchParams, name: string, usual = false): boolean {
  const typed = given(query, name);
  if (typed && typed !== "yes" && typed !== "no") throw new BadLink(exploreText().links.flag(name));
  return typed ? typed === "yes" : usual;
}

export function setupOf(query: URLSearchParams): RideSetup {
  const positions = numberWithin(
    "positions",
    given(query, "positions"),
    MIN_POSITIONS,
    MAX_POSITIONS,
  );
  const rings = numberWithin("rings", given(query, "rings"), 1, MAX_RINGS);
  const [first = 1, second, third] = given(query, "players")
    .split(",")
    .map((typed) => numberWithin("players", typed, 1, positions));
  if (third) throw new BadLink(exploreText().links.players);
  return {
    positions,
    rings,
    players: second ? [first, second] : [first],
    sportsmanship: flag(query, "sportsmanship", true),
    allow_adjacent: flag(query, "adjacent"),
    rotations: optionalNumber(query, "rotations", 1, MAX_ROTATIONS) ?? null,
  };
}

export function choicesOf(query: URLSearchParams): string {
  const choices = given(query, "choices").replace(/\s/g, "").toUpperCase();
  if (/[^TP]/.test(choices)) throw new BadLink(exploreText().links.letters);
  return choices;
}

export function looksOf(query: URLSearchParams): number[] {
  const typed = given(query, "looks").split(",").filter(Boolean);
  return typed.map((look) => numberWithin("looks", look, 0, CHILDREN.length - 1));
}

/** A link may lead back to one of our pages, and nowhere else. */
export function backOf(query: URLSearchParams): string {
  const back = query.get("back") ?? "";
  return /^[a-z]+(\/[\w-]+)*([?#].*)?$/.test(back) ? back : "";
}

/** What `read` makes of an address, or what is wrong with it. */
export function readLink<T>(read: () => T): { link: T } | { trouble: Trouble } {
  try {
    return { link: read() };
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    return { trouble: { words: `${exploreText().links.broken} ${error.message}` } };
  }
}
