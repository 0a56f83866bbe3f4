import { signal } from "@preact/signals";
import { settings } from "../browser/settings";
import { en } from "./en";

export type Catalogue = typeof en;

/** Each under its own name for itself. */
export const LANGUAGES = { en: "English", de: "Deutsch" };
export type Language = keyof typeof LANGUAGES;

const LOADERS: Record<Language, () => Promise<Catalogue>> = {
  en: async () => en,
  de: async () => (await import("./de")).de,
};

const shown = signal({ language: "en" as Language, catalogue: en });

/** Every word that the page shows comes from here. */
export function text(): Catalogue {
  return shown.value.catalogue;
}

export function language(): Language {
  return shown.value.language;
}

/** For long words that come with their own page, and so stay out of the first load. */
export function pageText<Words>(catalogues: Record<Language, Words>): () => Words {
  return () => catalogues[language()];
}

function wantedLanguage(): Language {
  const wishes = [String(settings.value.language), ...navigator.languages].map(
    (tag) => tag.split("-")[0],
  );
  return wishes.find((wish): wish is Language => Object.hasOwn(LANGUAGES, wish ?? "")) ?? "en";
}

/** Switches to the language of the settings. If its words cannot be fetched, the old ones stay. */
export async function loadLanguage(): Promise<void> {
  const language = wantedLanguage();
  const catalogue = await LOADERS[language]().catch(() => null);
  if (!catalogue || language !== wantedLanguage()) return;
  shown.value = { language, catalogue };
  document.documentElement.lang = language;
}
