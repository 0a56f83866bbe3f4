import { pageText } from ".";
import { print as de } from "./de/print";
import { print as en } from "./en/print";

export type PrintText = typeof en;

export const printText = pageText<PrintText>({ en, de });
