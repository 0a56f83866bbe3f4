import { expect, test } from "vitest";
import { percentDecoded, withoutTrailingPunctuation } from "./typed";

test.each([".", ").", "!?", "”,", "“", "]", ">", "…", "。", "*", " ", "\u200e"])(
  "a link loses the %j that a chat left after it",
  (after) => expect(withoutTrailingPunctuation(`1,3${after}`)).toBe("1,3"),
);

test.each([
  ["K%C3%A4se%20x", "Käse x"],
  ["a+b&c=d", "a+b&c=d"],
  ["100% sure%", "100% sure%"],
])("%j is decoded to %j", (typed, decoded) => expect(percentDecoded(typed)).toBe(decoded));
