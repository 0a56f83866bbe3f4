/** Reads the gettext files: each `locales` folder has an `en.pot`, and a `.po` for each translation. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import PO from "pofile";

export const SOURCE_LANGUAGE = "en";

export interface Entry {
  /** The `msgctxt`. */
  id: string;
  /** The `msgid`. */
  english: string;
  /** The `msgstr`, or in `en.pot` the English again. */
  text: string;
  fuzzy: boolean;
}

export interface Catalogue {
  path: string;
  folder: string;
  language: string;
  entries: Entry[];
}

/** The text of each file whose path matches, by its path from `root`. */
export function readFiles(root: string, pattern: RegExp): Record<string, string> {
  const paths = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .concat("index.html")
    .filter((path) => pattern.test(path))
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

const CATALOGUE_PATH = /^(.*\/locales)\/([^/]+)\.pot?$/;

export function parseCatalogue(path: string, content: string): Catalogue {
  const [, folder = "", language = ""] = CATALOGUE_PATH.exec(path) ?? [];
  const entries = PO.parse(content)
    .items.filter((item) => !item.obsolete)
    .map(({ msgctxt, msgid, msgstr, flags }) => ({
      id: msgctxt ?? "",
      english: msgid,
      text: language === SOURCE_LANGUAGE ? msgid : (msgstr[0] ?? ""),
      fuzzy: Object.keys(flags).some((flag) => flag.trim() === "fuzzy"),
    }));
  return { path, folder, language, entries };
}

export function readCatalogues(root: string): Catalogue[] {
  return Object.entries(readFiles(root, CATALOGUE_PATH)).map((file) => parseCatalogue(...file));
}

export function entriesIn(catalogues: Catalogue[], language: string): Entry[] {
  return catalogues.flatMap((catalogue) =>
    catalogue.language === language ? catalogue.entries : [],
  );
}

/** By id. English fills the gaps, so that the page runs while a translation is being written. */
export function textsIn(catalogues: Catalogue[], language: string): Map<string, string> {
  const entries = [...entriesIn(catalogues, SOURCE_LANGUAGE), ...entriesIn(catalogues, language)];
  return new Map(entries.flatMap(({ id, text, fuzzy }) => (text && !fuzzy ? [[id, text]] : [])));
}
