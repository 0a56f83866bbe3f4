export const QUESTIONS = "carousel/questions";

export function questionPath(number: number): string {
  return `${QUESTIONS}#q${number}`;
}

export function trialPath(number: number, position: number): string {
  return `${QUESTIONS}?try=${number}&rider=${position}`;
}
