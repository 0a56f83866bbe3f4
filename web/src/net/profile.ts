import { stored } from "../browser/stored";

/** `crypto.randomUUID` is missing on plain HTTP, which is how a living room is served. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** The secret token that holds this browser's seats, and the name and table that it last used. */
export const profile = stored("profile", 1, { token: "", name: "", table: "" });

const saved = profile.peek();
const asText = (part: unknown) => (typeof part === "string" ? part : "");
profile.value = {
  // No table would ever let a damaged token in.
  token: /^.{22,128}$/.test(asText(saved.token)) ? saved.token : randomHex(16),
  name: asText(saved.name),
  table: asText(saved.table),
};
