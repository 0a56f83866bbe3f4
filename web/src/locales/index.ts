import CATALOGUES from "virtual:catalogues";
import { i18n } from "@lingui/core";
import { effect, signal } from "@preact/signals";
import { ALWAYS_KEPT, chooseLanguage, LANGUAGES, type Language } from "../browser/languages";
import { settings } from "../browser/settings";
import type { Messages } from "./messages.gen";

export type MessageId = keyof Messages;

/** If the id is one of several, the values must do for each of them. */
type Values<Id extends MessageId> = {
  [Each in Id]: (values: Messages[Each]) => void;
}[Id] extends (values: infer All) => void
  ? All
  : never;

const shown = signal<Language>("en");
let needsRest = false;

export function language(): Language {
  return shown.value;
}

function messages(): object {
  language(); // Subscribes the component that is being drawn.
  return i18n.messages;
}

function translate(id: string, values: object = {}): string {
  // A newer server may send a reason that this page has no words for.
  if (!(id in messages())) {
    console.error(`The message ${id} is not loaded.`);
    return "";
  }
  // Lingui decodes escapes such as \x41 in the finished text, and so in names too.
  const escaped = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value,
  ]);
  return i18n._(id, Object.fromEntries(escaped));
}

/** Every word that the page shows comes from here. Ids are the `msgctxt` of an `en.pot`. */
export function t<Id extends MessageId>(
  id: Id,
  ...[values]: unknown extends Values<Id> ? [] : [Values<Id>]
): string {
  return translate(id, values as object | undefined);
}

/** The messages `name.1`, `name.2` and so on. */
export function numbered(name: string): string[] {
  const texts = [];
  while (`${name}.${texts.length + 1}` in messages()) {
    texts.push(translate(`${name}.${texts.length + 1}`));
  }
  return texts;
}

async function load(language: Language, part: "first" | "rest"): Promise<void> {
  i18n.load(language, (await CATALOGUES[language][part]()).default);
}

function wantedLanguage(): Language {
  return chooseLanguage(settings.value.language, Object.keys(LANGUAGES));
}

async function show(language: Language, isStillWanted = () => true): Promise<void> {
  await load(language, "first");
  if (needsRest) await load(language, "rest");
  if (!isStillWanted()) return;
  i18n.activate(language);
  shown.value = language;
  document.documentElement.lang = language;
}

/** Switches to the language of the settings. Rejects, and keeps the old words, if the fetch fails. */
export function loadLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  return show(wanted, () => wanted === wantedLanguage());
}

/** Loads the first words. From then on the language follows the settings, from any tab. */
export async function startLanguage(): Promise<void> {
  await loadLanguage().catch((error) => {
    // A device that plays offline may lack the wanted language, but has this one.
    if (navigator.serviceWorker?.controller) return show(ALWAYS_KEPT);
    throw error;
  });
  effect(() => void loadLanguage().catch(() => {}));
}

/** The words of all scripts outside the first load. `lazyPage` waits for them. */
export function loadRemainingMessages(): Promise<void> {
  needsRest = true;
  return load(shown.peek(), "rest");
}
