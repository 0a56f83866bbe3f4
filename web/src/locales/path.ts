import { pageText } from ".";
import { path as de } from "./de/path";
import { path as en } from "./en/path";

export type PathText = typeof en;

export const pathText = pageText<PathText>({ en, de });
