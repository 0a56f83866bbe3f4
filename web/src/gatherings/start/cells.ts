/** Splits pasted text into rows of cells, without numbering, quotes or blank lines. */

import { tidyName } from "../../table/members/tidyName";

/** The likeliest first: a spreadsheet's cells may hold commas. */
const SEPARATORS = ["\t", ";", "|", ",", "，", "、"];
const LINE_BREAKS = /[\r\n\v\u0085\u2028\u2029]+/g;
/** A spreadsheet quotes a cell that has several lines. */
const QUOTED_CELL = /(?:^|[\t;,])"(?:[^"]|"")*"(?=$|[\t;,])/gm;
const LIST_IN_ONE_CELL = /^"([^"\n]*\n[^"]*)"\s*$/;
const NUMBERING = /^(?:[-–•·*▪◦☐]\s*|[#(]?\d{1,3}(?:[.):]\s*|\s*[-–]\s+|\s+))(?=\D)/;
/** After a whole word, and so not that of an initial. */
const FULL_STOP = /(\p{L}{3})\.$/u;
/** Of a list that has lost its line breaks. "3.º" is a class. */
const BEFORE_NEXT_NUMBER = /(?<name>\p{L}) +(?=\d{1,2}[.)] *(?![ºª])\p{L})/gu;

export interface Cells {
  rows: string[][];
  /** Whether it came from a spreadsheet. */
  hasTabs: boolean;
  /** Whether most lines are like "Lovelace, Ada". A file has no space after its commas. */
  hasTypedCommas: boolean;
}

/** Emoji count, since a child may go by one. */
export function hasLetters(text: string): boolean {
  return /[\p{L}\p{So}]/u.test(text);
}

export function readCells(text: string): Cells {
  const lines = text
    .replace(LIST_IN_ONE_CELL, "$1")
    .replace(QUOTED_CELL, (cell) => cell.replace(LINE_BREAKS, " "))
    .replace(BEFORE_NEXT_NUMBER, "$<name>\n")
    .split(LINE_BREAKS)
    .filter(hasLetters);
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ""));
  const separator =
    SEPARATORS.find((each) => isMost(unquoted, (line) => line.includes(each))) ??
    SEPARATORS.find((each) => unquoted.some((line) => line.includes(each)));
  const outsideQuotes = new RegExp(`[${separator ?? "\\n"}](?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return {
    rows: lines.map((line) => line.split(outsideQuotes).map(tidyCell)),
    hasTabs: separator === "\t",
    hasTypedCommas: separator === "," && isMost(unquoted, (line) => /,\s+\S/.test(line)),
  };
}

export function isMost<T>(items: readonly T[], holds: (item: T) => boolean): boolean {
  return items.filter(holds).length > items.length / 2;
}

function tidyCell(cell: string): string {
  const bare = cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"'));
  return tidyName(bare).replace(NUMBERING, "").replace(FULL_STOP, "$1");
}
