/** Tells the rows of children from the titles, headers and totals around them. */

import { normalized } from "../../browser/typed";
import { type Cells, isMost } from "./cells";

type Row = string[];

/** The heads of columns of names, in the languages of school software. */
const HEADS = [
  [
    "first",
    /^(first|given|fore|christian|preferred|vor|ruf)[ _-]?names?|^(first|pr[eé]noms?|nombres?|imi[eę]|nome)$/,
  ],
  [
    "last",
    /^(last|family|sur|nach|familien)[ _-]?names?|^(last|nom de famille|apellidos?|cognome|nazwisko)$/,
  ],
  [
    "whole",
    /^((full|student|pupil|child)('?s)?[ _-]?)?name[ns]?$|^(students?|pupils?|child(ren)?|kinder|sch[uü]ler(in|innen)?|nom|[eé]l[eè]ves?|alumn[oa]s?|alunn[oi]|ucze[nń])$|^(nombre y apellidos?|nome e cognome|imi[eę] i nazwisko|pr[eé]nom (et )?nom)$/,
  ],
  [
    "last-then-first",
    /^(nom (et )?pr[eé]nom|apellidos? y nombre|cognome (e )?nome|nazwisko i imi[eę])$/,
  ],
] as const;
const TITLE =
  /:$|^(classe?|clase|klasa|year|grade|klasse|room|curso)\b|\b(list[ae]?|roster|register|elenco)\b/i;
const TOTAL = /^(totale?|sum|summe|gesamt|razem)\b/i;
const MOST_HEADING_ROWS = 5;

/** Which part of a name each column holds. Empty without a header. */
export type Heads = ((typeof HEADS)[number][0] | undefined)[];

export function withoutHeadings(cells: Cells): { heads: Heads; body: Row[] } {
  const start = startOfList(cells.rows);
  const top = cells.rows[start] ?? [];
  const hasHeader = headCount(top) > 0;
  const rows = hasHeader ? belowHeader(cells.rows, start) : withoutTitles(cells, start);
  return { heads: hasHeader ? headsOf(top) : [], body: rows.filter((row) => !isTotal(row)) };
}

/** The index of the header, or else of the first row that can be no title. */
function startOfList(rows: Row[]): number {
  const sureHeader = rows.slice(0, MOST_HEADING_ROWS).findIndex((row) => headCount(row) > 1);
  if (sureHeader >= 0) return sureHeader;
  // Only titles stand above a single head, so a child whose surname is Child starts no list.
  const mayBeTitle = isMost(rows, (row) => !isLoneCell(row)) ? isLoneCell : isTitle;
  return rows.findIndex((row) => headCount(row) > 0 || !mayBeTitle(row));
}

/** Long lists repeat their header. */
function belowHeader(rows: Row[], headerAt: number): Row[] {
  return rows.slice(headerAt + 1).filter((row) => row.join() !== rows[headerAt]?.join());
}

/** Above a wide table, a lone cell that is not one word is a title, whatever it says. */
function withoutTitles({ rows, hasTypedCommas }: Cells, start: number): Row[] {
  const isWide = !hasTypedCommas && isMost(rows, (row) => filledCount(row) > 2);
  return rows
    .filter((row, index) => !isWide || index >= start || isOneWord(row))
    .filter((row) => !isTitle(row));
}

function headsOf(row: Row): Heads {
  return row.map((cell) => {
    const word = normalized(cell).replace(/\s*:$/, "");
    return HEADS.find(([, pattern]) => pattern.test(word))?.[0];
  });
}

const headCount = (row: Row) => headsOf(row).filter(Boolean).length;
const filledCount = (row: Row) => row.filter(Boolean).length;
const isLoneCell = (row: Row) => filledCount(row) === 1;
const isOneWord = (row: Row) => /^[\p{L}\p{M}-]*$/u.test(row.join(""));
const isTitle = (row: Row) => isLoneCell(row) && TITLE.test(row.join(""));
const isTotal = (row: Row) => TOTAL.test(row.find(Boolean) ?? "");
