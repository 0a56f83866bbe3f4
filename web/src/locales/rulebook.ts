import { pageText } from ".";
import { rulebook as de } from "./de/rulebook";
import { rulebook as en } from "./en/rulebook";

export type RulebookText = typeof en;

export const rulebookText = pageText<RulebookText>({ en, de });
