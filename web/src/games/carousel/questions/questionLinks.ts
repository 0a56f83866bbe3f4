export const QUESTIONS_PATH = "carousel/questions";

export type QuestionNumber = 1 | 2 | 3 | 4 | 5 | 6 | 7;

export function questionPath(number: number): string {
  return `${QUESTIONS_PATH}#q${number}`;
}

/** A trial ride: against a Wizard from position `rider`, or alone as the first player. */
export function trialPath(number: number, rider: number | "alone", choices = ""): string {
  const who = rider === "alone" ? "alone=yes" : `rider=${rider}`;
  return `${QUESTIONS_PATH}?try=${number}&${who}${choices && `&choices=${choices}`}`;
}
