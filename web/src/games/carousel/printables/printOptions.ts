import type { Language } from "../../../browser/languages";

type Paper = "worksheet" | "kit" | "guide";

/** The print form's values. Each document uses only some of them. */
export interface PrintOptions {
  paper: Paper;
  language: Language;
  count: number;
  /** Text, because a seed may be too long for a number. */
  seed: string;
  key: boolean;
  positions: number;
}

const MAX_DRAWN_SEED = 99_999;

export function drawSeed(): string {
  return String(1 + Math.floor(Math.random() * MAX_DRAWN_SEED));
}

/** Below the site's root. */
export function paperAddress({
  paper,
  language,
  count,
  seed,
  key,
  positions,
}: PrintOptions): string {
  const choices = { worksheet: { count, seed, key }, kit: { positions }, guide: {} }[paper];
  const pairs = Object.entries({ ...choices, language }).map(([name, value]) => [name, `${value}`]);
  return `paper/carousel/${paper}.html?${new URLSearchParams(pairs)}`;
}
