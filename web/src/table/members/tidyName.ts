/** Without stray spaces and hidden characters, as a table would spell it. */
export function tidyName(typed: string): string {
  return typed
    .replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]|\ufeff/gu, "")
    .normalize()
    .replace(/\s+/g, " ")
    .trim();
}
