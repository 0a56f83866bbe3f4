/** Normalises words, numbers and table codes that were typed, pasted or sent through a chat. */

/** Trimmed and in lower case, with plain characters for full-width ones, dashes and apostrophes. */
export function normalized(typed: string): string {
  return typed
    .replace(/[`\u00b4\u02bc\u2018\u2019]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .trim()
    .toLowerCase();
}

/** NaN for anything else, even "1,000" and "1.000", whose meaning depends on the locale. */
export function wholeNumber(typed: string | null): number {
  return /^\+?\d+(\.0)?$/.test(normalized(typed ?? ""))
    ? Number(normalized(typed ?? ""))
    : Number.NaN;
}

/**
 * Drops the sentence punctuation that chat programs include at the end of a link. Use it only for a
 * value that cannot end in punctuation: a number or a keyword, but not a name.
 */
export function withoutTrailingPunctuation(typed: string): string {
  return typed.replace(/[\s\p{Cf}\p{Pe}\p{Pf}\p{Pi}.,;:!?'"*_~>…。、！？，]+$/u, "");
}

export function contradicts(query: URLSearchParams, name: string): boolean {
  return new Set(query.getAll(name).map(normalized)).size > 1;
}

/** The code in what was typed, or in the link of a table or gathering anywhere in it. */
export function tableCode(typed: string): string {
  const text = normalized(percentDecoded(typed));
  const [, linked] = text.match(/^.*\/[tg]\/([^/?#\s]+)/s) ?? [];
  return (linked ?? text).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** Unlike `decodeURIComponent`, it never throws: a broken escape stays as it is. */
export function percentDecoded(text: string): string {
  return new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? text;
}
