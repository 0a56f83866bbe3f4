import * as v from "valibot";
import { TEXT } from "../browser/schemas";
import { Stored } from "../browser/stored";
import { MAX_TOKEN_LENGTH, MIN_TOKEN_LENGTH } from "./constants.gen";

/** `crypto.randomUUID` is missing on plain HTTP, which is how a LAN is served. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/** The secret token that holds this browser's seats, and the name and table that it last used. */
export const profile = new Stored({
  name: "profile",
  version: 1,
  schema: v.object({
    // A damaged token is dropped, because no table would accept it.
    token: v.fallback(
      v.pipe(v.string(), v.minLength(MIN_TOKEN_LENGTH), v.maxLength(MAX_TOKEN_LENGTH)),
      "",
    ),
    name: TEXT,
    table: TEXT,
  }),
  // `table` is useless without the token that has a seat there.
  secret: ["token", "table"],
});

if (!profile.peek().token) profile.change({ token: randomHex(16) });
