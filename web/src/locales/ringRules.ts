import { pageText } from ".";
import { ringRules as de } from "./de/ringRules";
import { ringRules as en } from "./en/ringRules";

export type RingRulesText = typeof en;

export const ringRulesText = pageText<RingRulesText>({ en, de });
