/** Finds the children's names in whatever a teacher pastes. */

import { normalized } from "../../browser/typed";
import { type Cells, hasLetters, isMost, readCells } from "./cells";
import { type Child, firstNames, splitNames } from "./firstNames";

/** By its index; or every cell, for names that stand side by side. */
export type Column = number | "all";

export interface Roster {
  names: string[];
  column: Column;
  /** Those that might hold the names. */
  columns: { index: number; sample: string }[];
}

// The heads of columns, in the languages of school software.
const FIRST =
  /^(first|given|fore|christian|preferred|vor|ruf)[ _-]?names?|^(first|pr[eé]noms?|nombres?|imi[eę]|nome)$/;
const LAST =
  /^(last|family|sur|nach|familien)[ _-]?names?|^(last|nom de famille|apellidos?|cognome|nazwisko)$/;
const WHOLE =
  /^((full|student|pupil|child)('?s)?[ _-]?)?name[ns]?$|^(students?|pupils?|child(ren)?|kinder|sch[uü]ler(in|innen)?|nom|[eé]l[eè]ves?|alumn[oa]s?|alunn[oi]|ucze[nń])$|^(nombre y apellidos?|nome e cognome|imi[eę] i nazwisko|pr[eé]nom (et )?nom)$/;
const LAST_THEN_FIRST =
  /^(nom (et )?pr[eé]nom|apellidos? y nombre|cognome (e )?nome|nazwisko i imi[eę])$/;
const TITLE =
  /:$|^(classe?|clase|klasa|year|grade|klasse|room|curso)\b|\b(list[ae]?|roster|register|elenco)\b/i;
const TOTAL = /^(totale?|sum|summe|gesamt|razem)\b/i;
const MOST_HEADING_ROWS = 5;

export function readRoster(text: string, chosen?: Column): Roster {
  const cells = readCells(text);
  const { header, rows } = withoutHeadings(cells);
  const columns = nameColumns(rows);
  const headed = (pattern: RegExp) => header.findIndex((word) => pattern.test(word));
  const [firstAt = -1, lastAt = -1] = [FIRST, LAST].map(headed);
  const wholeAt = Math.max(headed(WHOLE), headed(LAST_THEN_FIRST));
  const named = header.length > 1 ? [firstAt, wholeAt].find((index) => index >= 0) : undefined;
  const column = chosen ?? named ?? guess({ ...cells, rows }, columns);
  // Without a header, another column of names holds the surnames.
  const others = header.length > 1 ? [lastAt, wholeAt] : columns.map(({ index }) => index);
  const surnames = others.find((index) => index >= 0 && index !== column);
  const children =
    column === "all"
      ? splitNames(
          rows
            .flat()
            .flatMap((cell) => cell.split(/(?:^| )(?:and|und|et|[yei&]) /))
            .filter(isName),
        )
      : childrenIn(rows, column, surnames, column === firstAt);
  return { names: firstNames(children), column, columns: rows.length > 1 ? columns : [] };
}

function withoutHeadings({ rows: table, hasTypedCommas }: Cells): {
  header: string[];
  rows: string[][];
} {
  const words = (row: string[]) => row.map((cell) => normalized(cell).replace(/\s*:$/, ""));
  const heads = (row: string[]) =>
    words(row).filter((word) =>
      [FIRST, LAST, WHOLE, LAST_THEN_FIRST].some((head) => head.test(word)),
    ).length;
  const isHeader = (row: string[]) => heads(row) > 0;
  const filled = (row: string[]) => row.filter(Boolean).length;
  const isAlone = (row: string[]) => filled(row) === 1;
  const isTitle = (row: string[]) => isAlone(row) && TITLE.test(row.join(""));
  // Only titles stand above a single head, so a child whose surname is Child starts no list.
  const hasColumns = isMost(table, (row) => !isAlone(row));
  const headerAt = table.slice(0, MOST_HEADING_ROWS).findIndex((row) => heads(row) > 1);
  const first =
    headerAt >= 0
      ? headerAt
      : table.findIndex((row) => isHeader(row) || !(hasColumns ? isAlone(row) : isTitle(row)));
  const top = table[first] ?? [];
  // Above a wide table, a lone cell that is not one word is a title, whatever it says.
  const isWide = !hasTypedCommas && isMost(table, (row) => filled(row) > 2);
  const isAbove = (row: string[], index: number) =>
    isWide && index < first && /[^\p{L}\p{M}-]/u.test(row.join(""));
  const body = isHeader(top)
    ? table.slice(first + 1)
    : table.filter((row, index) => !isTitle(row) && !isAbove(row, index));
  const header = isHeader(top) ? words(top) : [];
  // Long lists repeat their header.
  const rows = body.filter(
    (row) => row.join() !== (isHeader(top) && top.join()) && !TOTAL.test(row.find(Boolean) ?? ""),
  );
  const withComma = (cell: string, column: number) =>
    LAST_THEN_FIRST.test(header[column] ?? "")
      ? cell.replace(/^([^,]+) ([^ ,]+)$/, "$1, $2")
      : cell;
  return { header, rows: rows.map((row) => row.map(withComma)) };
}

/** No number, date or address. */
function isName(cell: string): boolean {
  return hasLetters(cell) && !/^\d|\d\d\d|.@./.test(cell);
}

function nameColumns(rows: string[][]): Roster["columns"] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  // A class, or a letter for a gender, comes again and again.
  const isLabel = (cells: string[]) =>
    cells.every((cell) => /^[a-z]$/i.test(cell)) ||
    new Set(cells).size <= Math.min(3, cells.length / 3);
  return Array.from({ length: width }, (_, index) =>
    rows.map((row) => row[index] ?? "").filter(isName),
  ).flatMap((cells, index) =>
    cells.length >= rows.length / 2 && (width === 1 || !isLabel(cells))
      ? { index, sample: cells[0] ?? "" }
      : [],
  );
}

function guess(
  { rows, hasTabs, hasTypedCommas }: Cells,
  [first, second]: Roster["columns"],
): Column {
  if (!first || rows.length === 1) return "all";
  const namesIn = (row: string[]) => row.filter(isName).length;
  if (second && hasTypedCommas && isMost(rows, (row) => namesIn(row) === 2)) return second.index;
  // A list that runs over several lines.
  const isOnlyNames = rows.flat().every((cell) => !cell || isName(cell));
  return isOnlyNames && !hasTabs && hasTypedCommas ? "all" : first.index;
}

function childrenIn(
  rows: string[][],
  column: number,
  surnames: number | undefined,
  isFirst: boolean,
): Child[] {
  if (surnames === undefined && !isFirst) {
    // A name in the wrong column must not be lost.
    return splitNames(
      rows
        .map((row) => (hasLetters(row[column] ?? "") ? row[column] : row.find(isName)) ?? "")
        .filter(Boolean),
    );
  }
  return rows.flatMap((row) => {
    const [first = "", last = ""] = [row[column], row[surnames ?? -1]];
    if (/^[js]r\.?$/i.test(first)) return { first: row[column + 1] ?? first, last };
    if (hasLetters(first)) return { first, last };
    // A row with one name only, such as "Ada Lovelace" among "Okri, Ben".
    return isName(last) ? splitNames([last]) : [];
  });
}
