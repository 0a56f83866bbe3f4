/** Parses what `setupQuery` and `reviewPath` write. The server checks that it is a valid ride. */

import {
  contradicts,
  normalized,
  wholeNumber,
  withoutTrailingPunctuation,
} from "../../../browser/typed";
import { t } from "../../../locales";
import type { RideSetup, Wizard } from "../../../net/protocol.gen";
import type { Problem } from "../../../ui/page/LoadingPage";
import {
  BEST_WIZARD,
  MAX_POSITIONS,
  MAX_RINGS,
  MAX_ROTATIONS,
  MIN_POSITIONS,
  RIDER_LOOKS,
} from "../constants.gen";
import type { Riders } from "./setupQuery";

const MAX_LINKED_NAME_LENGTH = 40;

class BadLink extends Error {}

export function given(query: URLSearchParams, name: string): string {
  if (contradicts(query, name)) throw new BadLink(t("common.givenTwice", { name }));
  return withoutTrailingPunctuation(normalized(query.get(name) ?? ""));
}

function numberWithin(name: string, typed: string, min: number, max: number): number {
  const number = wholeNumber(typed);
  if (number >= min && number <= max) return number;
  throw new BadLink(t("carousel.links.number", { name, min, max }));
}

export function optionalNumber(query: URLSearchParams, name: string, min: number, max: number) {
  return given(query, name) ? numberWithin(name, given(query, name), min, max) : undefined;
}

export function flag(query: URLSearchParams, name: string, usual = false): boolean {
  const typed = given(query, name);
  if (typed && typed !== "yes" && typed !== "no")
    throw new BadLink(t("carousel.links.flag", { name }));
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
  const [first = 1, second, third] = (given(query, "players") || "1")
    .split(",")
    .map((typed) => numberWithin("players", typed, 1, positions));
  if (third) throw new BadLink(t("carousel.links.players"));
  return {
    positions,
    rings,
    players: second ? [first, second] : [first],
    sportsmanship: flag(query, "sportsmanship", true),
    allow_adjacent: flag(query, "adjacent"),
    rotations: optionalNumber(query, "rotations", 1, MAX_ROTATIONS) ?? null,
  };
}

export function choicesOf(query: URLSearchParams, name = "choices"): string {
  const choices = given(query, name).replace(/\s/g, "").toUpperCase();
  if (/[^TP]/.test(choices)) throw new BadLink(t("carousel.links.letters", { name }));
  return choices;
}

export function ridersOf(query: URLSearchParams): Required<Riders> {
  const looks = given(query, "looks").split(",").filter(Boolean);
  return {
    wizard: (optionalNumber(query, "wizard", 1, BEST_WIZARD) as Wizard | undefined) ?? null,
    names: query.getAll("name").map((name) => [...name].slice(0, MAX_LINKED_NAME_LENGTH).join("")),
    looks: looks.map((look) => numberWithin("looks", look, 0, RIDER_LOOKS - 1)),
  };
}

/** The link's `back` path, accepted only if it is one of our pages. */
export function backOf(query: URLSearchParams): string {
  const back = query.get("back") ?? "";
  const isOurs = (path: string) => /^[a-z]+(\/[\w-]+)*([?#].*)?$/.test(path);
  return [back, withoutTrailingPunctuation(back)].find(isOurs) ?? "";
}

/** Runs `read`, and returns its result or the problem with the link. */
export function readLink<T>(read: () => T): { link: T } | { problem: Problem } {
  try {
    return { link: read() };
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    return { problem: { words: `${t("carousel.links.broken")} ${error.message}` } };
  }
}
