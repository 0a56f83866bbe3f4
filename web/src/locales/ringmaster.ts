import { pageText } from ".";
import { ringmaster as de } from "./de/ringmaster";
import { ringmaster as en } from "./en/ringmaster";

export type RingmasterText = typeof en;

export const ringmasterText = pageText<RingmasterText>({ en, de });
