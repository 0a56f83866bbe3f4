/** Finds the messages that code names: by a quoted id, or by a template with `${…}` for whole parts. */

const VARIABLE = String.raw`\$\{[^}]*\}`;
const PART = String.raw`(?:[\w*-]+|${VARIABLE})`;
const QUOTED_NAME = new RegExp(`["\`](${PART}(?:\\.${PART})+)["\`]`, "g");
const FIRST_ARGUMENT = /\b(?:t|numbered)\(\s*["`]((?:\$\{[^}]*\}|[^"`])*)/g;

/** A name also stands for the numbered messages below it. */
function idsFor(name: string, ids: string[]): string[] {
  const parts = name.replace(new RegExp(VARIABLE, "g"), "?").split(".");
  if (parts.every((part) => part === "?")) return [];
  const patterns = parts.map((part) => (part === "?" ? "[^.]+" : part.replace(/\W/g, "\\$&")));
  const pattern = new RegExp(`^${patterns.join("\\.")}(\\.\\d+)?$`);
  return ids.filter((id) => pattern.test(id));
}

export function idsNamedIn(sources: string[], ids: string[]): Set<string> {
  const names = sources.flatMap((source) => [...source.matchAll(QUOTED_NAME)]);
  return new Set(names.flatMap(([, name = ""]) => idsFor(name, ids)));
}

/** What the code asks `t` or `numbered` for, although there is no such message. */
export function unknownNamesIn(source: string, ids: string[]): string[] {
  const names = [...source.matchAll(FIRST_ARGUMENT)].map(([, name = ""]) => name);
  return names.filter((name) => idsFor(name, ids).length === 0);
}
