import { urlOf } from "../../../browser/address";
import type { Language } from "../../../locales";

type Paper = "worksheet" | "kit" | "guide";

/** All that can be chosen. Each document looks only at its own part. */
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
