/** The types by which tsc checks each message's id and values. */

import type { Entry } from "./catalogues.ts";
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

export function declarations(english: Entry[]): string {
  return [
    "// Generated from the en.pot files by `make types`.",
    "export interface Messages {",
    ...english.map(({ id, text }) => `  ${JSON.stringify(id)}: ${valuesOf(text)};`),
    "}\n",
  ].join("\n");
}
