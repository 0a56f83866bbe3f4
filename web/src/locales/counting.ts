import { pageText } from ".";
import { counting as de } from "./de/counting";
import { counting as en } from "./en/counting";

export type CountingText = typeof en;

export const countingText = pageText<CountingText>({ en, de });
