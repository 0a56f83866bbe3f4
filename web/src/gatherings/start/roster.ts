/** Finds the children's names in whatever a teacher pastes. */

import { type Cells, hasLetters, isMost, readCells } from "./cells";
import { type Child, firstNames, splitNames } from "./firstNames";
import { type Heads, withoutHeadings } from "./headings";

/** By its index; or every cell, for names that stand side by side. */
export type Column = number | "all";

export interface Roster {
  names: string[];
  column: Column;
  /** Those that might hold the names. */
  columns: { index: number; sample: string }[];
}

export function readRoster(text: string, chosen?: Column): Roster {
  const cells = readCells(text);
  const { heads, body } = withoutHeadings(cells);
  const rows = withSurnameCommas(body, heads);
  const columns = nameColumns(rows);
  const [firstAt, lastAt] = [heads.indexOf("first"), heads.indexOf("last")];
  const wholeAt = Math.max(heads.indexOf("whole"), heads.indexOf("last-then-first"));
  const named = heads.length > 1 ? [firstAt, wholeAt].find((index) => index >= 0) : undefined;
  const column = chosen ?? named ?? guess({ ...cells, rows }, columns);
  // Without a header, another column of names holds the surnames.
  const others = heads.length > 1 ? [lastAt, wholeAt] : columns.map(({ index }) => index);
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

/** Under a head such as "Nom et prénom", "Lovelace Ada" becomes "Lovelace, Ada". */
function withSurnameCommas(rows: string[][], heads: Heads): string[][] {
  const withComma = (cell: string, column: number) =>
    heads[column] === "last-then-first" ? cell.replace(/^([^,]+) ([^ ,]+)$/, "$1, $2") : cell;
  return rows.map((row) => row.map(withComma));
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
