/** The rules are long, so their words come with their page and stay out of the first load. */

import { type Language, language } from ".";
import { rulebook as de } from "./de/rulebook";
import { rulebook as en } from "./en/rulebook";

export type RulebookText = typeof en;

const RULEBOOKS: Record<Language, RulebookText> = { en, de };

export function rulebookText(): RulebookText {
  return RULEBOOKS[language()];
}
