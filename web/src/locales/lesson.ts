import { pageText } from ".";
import { lesson as de } from "./de/lesson";
import { lesson as en } from "./en/lesson";

export type LessonText = typeof en;

export const lessonText = pageText<LessonText>({ en, de });
