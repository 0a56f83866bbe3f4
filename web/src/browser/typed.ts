/** Words, numbers and table codes as keyboards, phones and chat programs deliver them. */

/** Trimmed, in small letters, with ordinary characters for full-width ones and for dashes. */
export function normalized(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .trim()
    .toLowerCase();
}

/** NaN for all else, even "1,000" and "1.000", which are one here and a thousand there. */
export function wholeNumber(typed: string | null): number {
  return /^\+?\d+(\.0)?$/.test(normalized(typed ?? ""))
    ? Number(normalized(typed ?? ""))
    : Number.NaN;
}

/**
 * Without the punctuation of the sentence round a link, which chat programs take for a part of it.
 * Only for a value that cannot end in any: a number or a word, but no name.
 */
export function withoutTrailingPunctuation(typed: string): string {
  return typed.replace(/[\s\p{Cf}\p{Pe}\p{Pf}\p{Pi}.,;:!?'"*_~>…。、！？，]+$/u, "");
}

export function contradicts(query: URLSearchParams, name: string): boolean {
  return new Set(query.getAll(name).map(normalized)).size > 1;
}

/** The code in what was typed, or in a table's link anywhere in it. */
export function tableCode(typed: string): string {
  const text = normalized(percentDecoded(typed));
  const [, linked] = text.match(/^.*\/t\/([^/?#\s]+)/s) ?? [];
  return (linked ?? text).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** Unlike `decodeURIComponent`, it never throws: a broken escape stays as it is. */
export function percentDecoded(text: string): string {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? text;
}
