import { expect, test } from "vitest";
import { backOf, choicesOf, ridersOf, setupOf } from "./rideOfQuery";
import { ridersQuery } from "./setupQuery";

const link = (query: string) => new URLSearchParams(query);

test("a link that names no players is ridden alone at position 1", () => {
  expect(setupOf(link("positions=6&rings=19")).players).toEqual([1]);
});

test.each([".", ").", ",", "!", "”", "]"])("a link may be followed by %s", (after) => {
  const ride = "positions=6&rings=19";
  expect(setupOf(link(ride + after)).rings).toBe(19);
  expect(setupOf(link(`${ride}&players=4,1${after}`)).players).toEqual([4, 1]);
  expect(setupOf(link(`${ride}&sportsmanship=no${after}`)).sportsmanship).toBe(false);
  expect(choicesOf(link(`choices=TP${after}`))).toBe("TP");
  expect(backOf(link(`back=carousel/path${after}`))).toBe("carousel/path");
});

test("the riders come through a link as they were, with the punctuation of their names", () => {
  const riders = { wizard: 1, names: ["Ada K.", "Pip"], looks: [7, 0] } as const;
  expect(ridersOf(new URLSearchParams(ridersQuery(riders)))).toEqual(riders);
});
