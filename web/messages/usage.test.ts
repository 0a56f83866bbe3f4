// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code
import { expect, test } from "vitest";
import { idsNamedIn, unknownNamesIn } from "./usage.ts";

const IDS = ["ride.take", "ride.pass", "ride.paces.slow", "hand.fingers.1", "hand.fingers.2"];

test.each([
  ['t("ride.take")', ["ride.take"]],
  ['t(took ? "ride.take" : "ride.pass")', ["ride.take", "ride.pass"]],
  ["t(`ride.${move}`)", ["ride.take", "ride.pass"]],
  ['t(`${table.room.game}.paces.${pace ?? "slow"}`)', ["ride.paces.slow"]],
  ['numbered("hand.fingers")', ["hand.fingers.1", "hand.fingers.2"]],
  ["`${whole}.${tenths}`", []],
  ["ride.take()", []],
])("%s names %j", (source, named) => {
  expect([...idsNamedIn([source], IDS)]).toEqual(named);
});

test("only what is asked for as a message can be unknown", () => {
  const source = 'split("a.b"); t(`ride.speeds.${pace}`); numbered("hand.toes"); t("ride.take")';
  expect(unknownNamesIn(source, IDS)).toEqual(["ride.speeds.${pace}", "hand.toes"]);
});
