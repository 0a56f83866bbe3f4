import { GATHERING_CODE_LENGTH } from "./constants.gen";

/** The page that a code leads to. A gathering's code is longer than a table's. */
export function pathOfCode(code: string): string {
  return `${code.length === GATHERING_CODE_LENGTH ? "g" : "t"}/${code}`;
}
