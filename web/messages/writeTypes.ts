/** `npm run message-types` writes the types by which tsc checks each message's id and values. */

import { writeFileSync } from "node:fs";
import { entriesIn, readCatalogues, SOURCE_LANGUAGE } from "./catalogues.ts";
import { type Placeholder, placeholdersOf } from "./placeholders.ts";

function typeOf(uses: Placeholder[]): string {
  const choices = uses.flatMap(({ kind, cases }) => (kind === "select" ? cases : []));
  if (choices.includes("true")) return "boolean";
  if (choices.length) return "string";
  return uses.some(({ kind }) => kind) ? "number" : "string | number";
}

function valuesOf(text: string): string {
  const uses = placeholdersOf(text);
  const fields = [...new Set(uses.map(({ name }) => name))].map(
    (name) => `${name}: ${typeOf(uses.filter((use) => use.name === name))}`,
  );
  return fields.length ? `{ ${fields.join("; ")} }` : "unknown";
}

const english = entriesIn(readCatalogues("."), SOURCE_LANGUAGE);
const lines = [
  "// Generated from the en.pot files by `make types`.",
  "export interface Messages {",
  ...english.map(({ id, text }) => `  ${JSON.stringify(id)}: ${valuesOf(text)};`),
  "}\n",
];
writeFileSync("src/locales/messages.gen.ts", lines.join("\n"));
