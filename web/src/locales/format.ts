/** Values for messages. */

import { keepUntranslated } from "../browser/machineTranslation";
import { language } from ".";

/** Such as "Ada, Ben, and Cy". */
export function allOf(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(language()).format(items.map(String));
}

/** Such as "Ada or Ben or Cy". */
export function anyOf(items: readonly string[]): string {
  const pairs = new Intl.ListFormat(language(), { type: "disjunction" });
  return items.reduce((before, item) => (before ? pairs.format([before, item]) : item), "");
}

/** A player by name, or (null) the one who holds the phone. */
export function addressee(name: string | null) {
  return { you: !name, name: name ?? "" };
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  keepUntranslated(name);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
