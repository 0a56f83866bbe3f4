/** Finds the first names in whatever a teacher pastes. */

import { normalized } from "../../browser/typed";
import { tidyName } from "../../table/members/tidyName";

/** By its index; or every cell, for names that stand side by side. */
export type Column = number | "all";

export interface Roster {
  names: string[];
  column: Column;
  /** Those that might hold the names. */
  columns: { index: number; sample: string }[];
}

interface Child {
  first: string;
  last: string;
}

const FIRST =
  /^(first|given|fore|christian|preferred|vor|ruf)[ _-]?names?|^(first|pr[eé]noms?|nombres?|imi[eę]|nome)$/;
const LAST =
  /^(last|family|sur|nach|familien)[ _-]?names?|^(last|nom de famille|apellidos?|cognome|nazwisko)$/;
const WHOLE =
  /^((full|student|pupil|child)('?s)?[ _-]?)?name[ns]?$|^(students?|pupils?|child(ren)?|kind(er)?|sch[uü]ler.*|nom|[eé]l[eè]ves?|alumn[oa]s?|alunn[oi]|ucze[nń])$/;
const NUMBERING = /^(?:[-–•·*▪◦☐]\s*|[#(]?\d{1,3}(?:[.):]\s*|\s*[-–]\s+|\s+))(?=\S)/;
const MOST_INITIALS = 3;

export function readRoster(text: string, chosen?: Column): Roster {
  const lines = text
    .split(/[\r\n\v\u0085\u2028\u2029]+/)
    .filter((line) => /[\p{L}\p{So}]/u.test(line));
  const separator = ["\t", ";", ",", "，", "、", "|"].find((each) =>
    lines.some((line) => line.replace(/"[^"]*"/g, "").includes(each)),
  );
  const table = lines.map((line) => cellsOf(line, separator));
  // A title may stand above the header.
  const headerAt = table.slice(0, 3).findIndex(isHeader);
  const header = (table[headerAt] ?? []).map(headWord);
  const rows = table.slice(headerAt + 1).filter((row, index) => index > 0 || !isTitle(row, table));
  const columns = nameColumns(rows);
  const headed = (pattern: RegExp) => header.findIndex((word) => pattern.test(word));
  const [firstAt, lastAt, wholeAt] = [headed(FIRST), headed(LAST), headed(WHOLE)];
  const named = firstAt >= 0 ? firstAt : wholeAt;
  const column =
    chosen ?? (named >= 0 && header.length > 1 ? named : guess(rows, columns, lines, separator));
  if (column === "all") {
    const cells = rows.flat().flatMap((cell) => cell.split(/(?:^|\s)(?:and|und|&)\s/));
    return {
      names: firstNames(splitNames(cells.filter(isName))),
      column,
      columns: rows.length > 1 ? columns : [],
    };
  }
  const surnames = [lastAt, wholeAt, ...columns.map(({ index }) => index)].find(
    (index) =>
      index >= 0 &&
      index !== column &&
      (header.length < 2 || index === lastAt || index === wholeAt),
  );
  const filled = rows.filter((row) => /[\p{L}\p{So}]/u.test(row[column] ?? ""));
  const children =
    surnames === undefined && column !== firstAt
      ? splitNames(filled.map((row) => row[column] ?? ""))
      : filled.map((row) => ({ first: row[column] ?? "", last: row[surnames ?? -1] ?? "" }));
  return { names: firstNames(children), column, columns };
}

function cellsOf(line: string, separator?: string): string[] {
  // At separators outside quotes.
  const cells = separator
    ? line.split(new RegExp(`[${separator}](?=(?:[^"]*"[^"]*")*[^"]*$)`))
    : [line];
  return cells.map((cell) =>
    tidyName(cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'))).replace(
      NUMBERING,
      "",
    ),
  );
}

function headWord(cell: string): string {
  return normalized(cell).replace(/\s*:$/, "");
}

function isHeader(row: string[]): boolean {
  return row.map(headWord).some((word) => [FIRST, LAST, WHOLE].some((each) => each.test(word)));
}

/** Such as "Class 4b" or "Monday group:", above a list. */
function isTitle(row: string[], table: string[][]): boolean {
  const [cell = "", ...others] = row.filter(Boolean);
  return (
    table.length > 1 && others.length === 0 && /:$|^(class|year|grade|klasse|room)\b/i.test(cell)
  );
}

/** No number, date or address. */
function isName(cell: string): boolean {
  return /[\p{L}\p{So}]/u.test(cell) && !/^\d|\d\d\d|.@./.test(cell);
}

function nameColumns(rows: string[][]): Roster["columns"] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return (
    Array.from({ length: width }, (_, index) => ({
      index,
      cells: rows.map((row) => row[index] ?? "").filter(isName),
    }))
      .filter(({ cells }) => cells.length >= Math.max(1, rows.length / 2))
      // A class, or a letter for a gender, repeats.
      .filter(({ cells }) => width === 1 || new Set(cells).size > Math.min(3, cells.length / 2))
      .filter(({ cells }) => width === 1 || cells.some((cell) => !/^[a-z]$/i.test(cell)))
      .map(({ index, cells }) => ({ index, sample: cells[0] ?? "" }))
  );
}

function guess(
  rows: string[][],
  columns: Roster["columns"],
  lines: string[],
  separator?: string,
): Column {
  const [first, second, third] = columns;
  if (!first || rows.length === 1) return "all";
  const counts = new Set(rows.map((row) => row.filter(isName).length));
  // A list that runs over several lines. A spreadsheet has tabs.
  const isOnlyNames = rows.flat().every((cell) => !cell || isName(cell));
  if (separator !== "\t" && isOnlyNames && (third || counts.size > 1)) return "all";
  // "Lovelace, Ada", as registers have it. Files put no space after the comma.
  const isSurnameFirst = separator === "," && lines.every((line) => /, \S/.test(line));
  return second && isSurnameFirst ? second.index : first.index;
}

/** Where most have one word, one with two is a double first name, such as Mary Jane. */
function splitNames(cells: string[]): Child[] {
  const names = cells.map((cell) => cell.trim());
  const hasSurnames = names.filter((name) => name.includes(" ")).length > names.length / 2;
  return names.map((name) => {
    const [before = "", after] = name.split(/\s*,\s*/);
    if (after) return { first: after, last: before };
    const [first = "", ...rest] = name.split(" ");
    return hasSurnames ? { first, last: rest.at(-1) ?? "" } : { first: name, last: "" };
  });
}

/** Namesakes get as little of their surnames as tells them apart. The server numbers the rest. */
function firstNames(children: Child[]): string[] {
  const start = ({ last }: Child, letters: number) =>
    [...last].slice(0, letters).join("").replace(/\.$/, "");
  return children.map((child) => {
    const namesakes = children.filter(
      (other) => other !== child && normalized(other.first) === normalized(child.first),
    );
    if (namesakes.length === 0 || !child.last) return child.first;
    let letters = 1;
    const isShared = () =>
      namesakes.some((other) => start(other, letters) === start(child, letters));
    while (letters < MOST_INITIALS && isShared()) letters++;
    return `${child.first} ${start(child, isShared() ? 1 : letters)}.`;
  });
}
