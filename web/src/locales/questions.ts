import { pageText } from ".";
import { questions as de } from "./de/questions";
import { questions as en } from "./en/questions";

export type QuestionsText = typeof en;

export const questionsText = pageText<QuestionsText>({ en, de });
