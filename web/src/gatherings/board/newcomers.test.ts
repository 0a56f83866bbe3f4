import { expect, test } from "vitest";
import { newcomers } from "./newcomers";

test.each([
  ["Ada,Ben,Cleo", "Ben,Ada", ["Cleo"]],
  ["ADA,Zoe\u0308", "Ada,Zoë", []],
  ["D\u2019Arcy", "D'Arcy", []],
  ["Emma,Emma", "Emma", ["Emma"]],
  ["Emma,Emma", "Emma,Emma 2", []],
  ["Emma,Emma,Emma", "Emma,Emma 2", ["Emma"]],
  ["Emma,Emma 2", "Emma 2", ["Emma"]],
  ["Emma K.,Emma L.", "Emma K.", ["Emma L."]],
])("%s, pasted into a class of %s, brings %j", (pasted, inClass, expected) => {
  const names = pasted.split(",");
  const isNew = newcomers(names, inClass.split(","));
  expect(names.filter((_, index) => isNew[index])).toEqual(expected);
});
