import { expect, test } from "vitest";
import sample from "../../../tests/data/browser-3.json";

test("the stored sample opens, and a gathering is listed once, the latest first", async () => {
  localStorage.setItem("ringtable.gatherings", JSON.stringify(sample["ringtable.gatherings"]));
  const { savedGatherings } = await import("./savedGatherings");
  const { remember } = await import("./useGathering");
  const titles = () => savedGatherings.peek().known.map(({ title }) => title);
  remember("QHTKMB", "A party");
  expect(titles()).toEqual(["A party", "Year 4 maths"]);
  remember("WKFMXJ", "Year 5 maths");
  expect(titles()).toEqual(["Year 5 maths", "A party"]);
  remember("WKFMXJ", null);
  expect(titles()).toEqual(["A party"]);
});
