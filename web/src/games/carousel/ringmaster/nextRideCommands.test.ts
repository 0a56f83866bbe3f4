import { expect, test } from "vitest";
import type { Snapshot } from "../../../net/TableClient";
import { nextRideCommands } from "./nextRideCommands";
import { plan } from "./plan";

const FINISHED = { game: "carousel", choices: "TT", over: true, tally: [{ member: 2, gold: 1 }] };

function from(play: object | null, names: [string, string], keepTally = true, players: 1 | 2 = 2) {
  const members = ["Ringmaster", "Ada", "Bo"].map((name, index) => ({ id: index + 1, name }));
  const room = { host: 1, members, lineup: play ? members.slice(1) : [], games_started: 1 };
  return nextRideCommands({ room, play } as Snapshot, { ...plan.value, names, players }, keepTally);
}

test("the same children keep their tally in the other order, however they are typed", () => {
  const { commands, losses } = from(FINISHED, [" bo", "ADA"]);
  expect(commands).toContainEqual({ type: "order-seats", seats: [3, 2] });
  expect(commands).toContainEqual({ type: "rename", member: 2, name: "ADA" });
  expect(commands).toContainEqual({ type: "choose-look", member: 3, look: 2 });
  expect(commands.at(-1)).toEqual({ type: "start", afresh: false });
  expect(losses).toEqual([]);
});

test("whatever starts the tally afresh is a loss, if there is a tally", () => {
  expect(from(FINISHED, ["Ada", "Cy"]).losses).toEqual(["tally"]);
  expect(from(FINISHED, ["Ada", "Bo"], false).losses).toEqual(["tally"]);
  expect(from(FINISHED, ["Ada", "Bo"], true, 1).losses).toEqual(["tally"]);
  expect(from({ ...FINISHED, tally: [] }, ["Ada", "Cy"]).losses).toEqual([]);
});

test("a table that was left in its lobby may still have a tally", () => {
  expect(from(null, ["Ada", "Cy"]).losses).toEqual(["tally"]);
  expect(from(null, ["Bo", "Ada"]).losses).toEqual([]);
});

test("a ride is a loss once a child has chosen in it", () => {
  expect(from({ ...FINISHED, over: false }, ["Ada", "Bo"]).losses).toEqual(["ride"]);
  expect(from({ ...FINISHED, over: false, choices: "" }, ["Ada", "Bo"]).losses).toEqual([]);
});
