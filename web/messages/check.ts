/** All that can be wrong with the messages, each as one line for a developer or a translator. */

import { type Catalogue, type Entry, entriesIn, SOURCE_LANGUAGE } from "./catalogues.ts";
import { type Placeholder, placeholdersOf } from "./placeholders.ts";
import { idsNamedIn, unknownNamesIn } from "./usage.ts";

function without(these: Iterable<string>, those: Iterable<string>): string[] {
  const excluded = new Set(those);
  return [...new Set(these)].filter((item) => !excluded.has(item));
}

function differences(what: string, wanted: string[], found: string[]): string[] {
  return [
    ...without(wanted, found).map((item) => `lacks the ${what} ${item}`),
    ...without(found, wanted).map((item) => `has the unknown ${what} ${item}`),
  ];
}

function pluralProblems({ name, kind, cases }: Placeholder, language: string): string[] {
  if (kind !== "plural" && kind !== "selectordinal") return [];
  const rules = new Intl.PluralRules(language, {
    type: kind === "plural" ? "cardinal" : "ordinal",
  });
  // French, Spanish and Italian have a form for whole millions alone, which may be left out.
  const needed = Array.from({ length: 200 }, (_, count) => rules.select(count));
  const forms = cases.filter((key) => !/^\d+$/.test(key));
  return [
    ...without([...needed, "other"], forms).map((form) => `lacks the form “${form}” of {${name}}`),
    ...without(forms, rules.resolvedOptions().pluralCategories).map(
      (form) => `has the unknown form “${form}” of {${name}}`,
    ),
  ];
}

const KINDS = [undefined, "plural", "select", "selectordinal", "number"];

function syntaxProblems(text: string, language: string): string[] {
  try {
    return placeholdersOf(text).flatMap((placeholder) => {
      const { name, kind, cases } = placeholder;
      if (!KINDS.includes(kind)) return [`has the unknown format “${kind}” of {${name}}`];
      if (kind === "select" && !cases.includes("other")) return [`lacks “other” in {${name}}`];
      return pluralProblems(placeholder, language);
    });
  } catch (error) {
    return [`cannot be read: ${(error as Error).message.split("\n")[0]}`];
  }
}

/** A translation may add a plural or a select of its own, but keeps those choices that English has. */
function mismatches(english: string, translation: string): string[] {
  const [wanted, found] = [placeholdersOf(english), placeholdersOf(translation)];
  const names = (all: Placeholder[]) => all.map(({ name }) => `{${name}}`);
  const chosen = wanted.filter(({ kind }) => kind === "select").map(({ name }) => name);
  const choices = (all: Placeholder[]) =>
    all
      .filter(({ name, kind }) => kind === "select" && chosen.includes(name))
      .flatMap(({ name, cases }) => cases.map((key) => `“${key}” of {${name}}`));
  const tags = (text: string) => text.match(/<\/?\w+>/g) ?? [];
  return [
    ...differences("placeholder", names(wanted), names(found)),
    ...differences("choice", choices(wanted), choices(found)),
    ...differences("tag", tags(english), tags(translation)),
  ];
}

function translationProblems(source: Entry, entry: Entry | undefined, language: string): string[] {
  if (!entry?.text.trim()) return ["is not translated"];
  if (entry.fuzzy) return ["is marked fuzzy"];
  if (entry.english !== source.english) return ["translates other English than en.pot has"];
  const problems = syntaxProblems(entry.text, language);
  if (problems.length || syntaxProblems(source.text, SOURCE_LANGUAGE).length) return problems;
  return mismatches(source.text, entry.text);
}

function folderProblems(source: Catalogue, catalogues: Catalogue[], language: string): string[] {
  const translation = catalogues.find(
    (other) => other.folder === source.folder && other.language === language,
  );
  if (!translation) return [`${source.folder}/${language}.po is missing`];
  const { path, entries } = translation;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const known = source.entries.map(({ id }) => id);
  return [
    ...source.entries.flatMap((entry) =>
      translationProblems(entry, byId.get(entry.id), language).map(
        (problem) => `${path}: ${entry.id} ${problem}`,
      ),
    ),
    ...without(byId.keys(), known).map((id) => `${path}: ${id} is not in en.pot`),
  ];
}

function repeatedIds(catalogues: Catalogue[], language: string): string[] {
  const ids = entriesIn(catalogues, language).map(({ id }) => id);
  const repeated = ids.filter((id, index) => ids.indexOf(id) < index);
  return repeated.map((id) => `${id} is there twice in “${language}”`);
}

/** `code` is the text of each source file, by its path. */
export function findProblems(
  catalogues: Catalogue[],
  languages: string[],
  code: Record<string, string>,
): string[] {
  const sources = catalogues.filter(({ language }) => language === SOURCE_LANGUAGE);
  const ids = entriesIn(sources, SOURCE_LANGUAGE).map(({ id }) => id);
  const used = idsNamedIn(Object.values(code), ids);
  return [
    ...catalogues
      .filter(({ language }) => !languages.includes(language))
      .map(({ path }) => `${path} is in a language that LANGUAGES lacks`),
    ...languages.flatMap((language) => repeatedIds(catalogues, language)),
    ...sources.flatMap(({ path, entries }) =>
      entries.flatMap(({ id, text }) =>
        [...syntaxProblems(text, SOURCE_LANGUAGE), ...(used.has(id) ? [] : ["is never used"])].map(
          (problem) => `${path}: ${id} ${problem}`,
        ),
      ),
    ),
    ...without(languages, [SOURCE_LANGUAGE]).flatMap((language) =>
      sources.flatMap((source) => folderProblems(source, catalogues, language)),
    ),
    ...Object.entries(code).flatMap(([path, source]) =>
      unknownNamesIn(source, ids).map((name) => `${path}: ${name} is in no en.pot`),
    ),
  ];
}
