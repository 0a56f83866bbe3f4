import { urlOf } from "../../../browser/address";
import type { Language } from "../../../locales/languages";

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

export function addressOf({ paper, language, count, seed, key, positions }: PrintOptions): string {
  const choices = { worksheet: { count, seed, key }, kit: { positions }, guide: {} }[paper];
  const url = urlOf(`paper/carousel/${paper}.html`);
  for (const [name, value] of Object.entries({ ...choices, language })) {
    url.searchParams.set(name, String(value));
  }
  return url.href;
}
