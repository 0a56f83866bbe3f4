import { expect, test } from "vitest";
import { dealOfQuery } from "./puzzleLinks";

const read = (query: string) => dealOfQuery(new URLSearchParams(query));

test.each([".", ").", "!?", ",", "“", "*", "。"])("a link may be followed by %s", (mark) => {
  const deal = { level: "easy", hands: ["R/*", "Y/-"], cards: ["K/x"] };
  expect(read(`hands=R/*,Y/-&cards=K/x&level=Easy${mark}`)).toEqual(deal);
  expect(read(`level=easy&hands=R/*,Y/-&cards=K/x${mark}`)).toEqual(deal);
  expect(read(`level=easy&cards=K/x&hands=R/*,Y/-${mark}`)).toEqual(deal);
});

test("a glitter ring at the end is no punctuation", () => {
  expect(read("level=easy&cards=K&hands=R,Y*.")?.hands).toEqual(["R", "Y*"]);
});

test.each(["", "&level=", "&level=ea"])("a link that ends in '%s' has no deal", (end) => {
  expect(read(`hands=R&cards=K${end}`)).toBeNull();
});
