/** Days are written YYYY-MM-DD, in local time, so they sort as text. */

const DAY_MS = 86_400_000;

function dayAt(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}

export function shifted(day: string, days: number): string {
  return dayAt(Date.parse(day) + days * DAY_MS);
}

export function isDay(typed: string): boolean {
  return Date.parse(typed) > 0 && dayAt(Date.parse(typed)) === typed;
}

export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}
