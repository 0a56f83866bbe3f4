import { expect, test } from "vitest";
import { withoutTrailingPunctuation } from "./typed";

test.each([".", ").", "!?", "”,", "“", "]", ">", "…", "。", "*", " ", "\u200e"])(
  "a link loses the %j that a chat left after it",
  (after) => expect(withoutTrailingPunctuation(`1,3${after}`)).toBe("1,3"),
);
