/** Each under its own name for itself. A new one needs its `.po` files, and an entry here. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
  it: "Italiano",
  pl: "Polski",
};

export type Language = keyof typeof LANGUAGES;

/** For offline play a device keeps this one, and those that it has shown. */
export const ALWAYS_KEPT: Language = "en";

/** The build copies this function into index.html, so it may use nothing around it. */
export function chooseLanguage(setting: string, offered: string[]): Language {
  const wanted = [String(setting), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((each): each is Language => offered.includes(each ?? "")) ?? "en";
}
