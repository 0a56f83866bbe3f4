import { keepUntranslated } from "../browser/translators";

/** What catalogues need from `Intl`, for one language. */
export function formatsFor(language: string) {
  const plurals = new Intl.PluralRules(language);
  const lists = new Intl.ListFormat(language);
  return {
    count: (count: number, one: string, other: string) =>
      `${count} ${plurals.select(count) === "one" ? one : other}`,
    list: (items: readonly string[]) => lists.format(items),
  };
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  keepUntranslated(name);
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** To a player by name, or (null) to the one who holds the phone. */
export function addressed(name: string | null, words: string): string {
  return name ? `${name}, ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
