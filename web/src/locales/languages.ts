/** Each under its own name for itself. A new one needs its `.po` files, and an entry here. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
};

export type Language = keyof typeof LANGUAGES;

/** The build copies this function into index.html, so it may use nothing around it. */
export function chooseLanguage(setting: string, offered: string[]): Language {
  const wanted = [String(setting), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((each): each is Language => offered.includes(each ?? "")) ?? "en";
}
