import { beforeEach, describe, expect, test, vi } from "vitest";
import { study } from "../../../net/api";
import type { MarkedAnswer, WrittenRide } from "../../../net/protocol.gen";
import { Attempt } from "./Attempt";
import { type Answer, curriculumAttempts, moveAttempts } from "./savedAttempts";
import { addChild, childCalled, savedStars } from "./savedStars";

vi.mock("../../../net/api");

const PUZZLE = "every-4-10-3";
const RIDDEN: WrittenRide = { setup: { positions: 4, rings: 10, players: [3] } };

const ride = (choices: string): Answer => ({ choices, noMore: false });
const adas = () => new Attempt("Ada", PUZZLE);
const starsOfAda = () => childCalled("Ada")?.stars[PUZZLE];
const inStorage = () => JSON.parse(String(localStorage.getItem("ringtable.path-attempts")));

/** A server for which a ride is over after two choices. */
function serverMarks(mark: MarkedAnswer["mark"], found: string[] = []) {
  const slip = mark === "lost" || mark === "more-ways";
  const answer = async (name: string, { choices = "" }: WrittenRide) =>
    name === "carousel/ride"
      ? { choices, frames: [{ over: choices.length === 2 }] }
      : { mark, slip, found };
  vi.mocked(study).mockImplementation(answer as never);
}

function finish(choices: string, mark: MarkedAnswer["mark"], found?: string[]) {
  serverMarks(mark, found);
  adas().keep(ride(choices));
  return adas().submit(ride(choices), choices);
}

beforeEach(() => {
  curriculumAttempts.change({ attempts: [] });
  savedStars.change({ children: [] });
  addChild("Ada");
});

describe("an attempt", () => {
  test("stores its slips, its ways and the ride under way", async () => {
    await finish("TT", "lost");
    await finish("PT", "new-way", ["PT"]);
    adas().keep(ride(""));
    adas().keep(ride("T"), ride(""));
    expect(inStorage().attempts[0].attempt).toEqual({
      slips: 1,
      found: ["PT"],
      unmarked: [ride("T")],
    });
  });

  test("earns a star less for each slip, at least one, and then begins afresh", async () => {
    for (let slips = 0; slips < 4; slips++) await finish("TT", "lost");
    expect((await finish("PT", "right"))?.stars).toBe(1);
    expect(starsOfAda()).toBe(1);
    expect((await finish("PT", "right"))?.stars).toBe(3);
  });

  test("keeps a win that could not be marked, and counts it on the next visit", async () => {
    adas().keep(ride("PT"));
    vi.mocked(study).mockResolvedValue(null);
    await adas().submit(ride("PT"), "PT");
    await adas().submitLeft(RIDDEN);
    expect(starsOfAda()).toBeUndefined();
    serverMarks("right");
    await adas().submitLeft(RIDDEN);
    expect(starsOfAda()).toBe(3);
    expect(inStorage().attempts).toEqual([]);
  });

  test("counts wrong answers that were left, but no ride that is under way", async () => {
    serverMarks("lost");
    for (const answer of [ride("TT"), ride("P"), { choices: "", noMore: true }])
      adas().keep(answer);
    await adas().submitLeft(RIDDEN);
    expect(inStorage().attempts[0].attempt).toMatchObject({ slips: 2, unmarked: [ride("P")] });
  });
});

describe("with two tabs", () => {
  test("an answer that both have marked costs one star, and both show the same stars", async () => {
    await Promise.all([finish("TT", "lost"), adas().submit(ride("TT"), "TT")]);
    const both = await Promise.all([finish("PT", "right"), adas().submit(ride("PT"), "PT")]);
    expect(both.map((marked) => marked?.stars)).toEqual([2, 2]);
  });

  test("the ways that each finds add up", async () => {
    await Promise.all([finish("PT", "new-way", ["PT"]), finish("TP", "new-way", ["TP"])]);
    expect(adas().found).toEqual(["PT", "TP"]);
  });

  test("a move in the older one leaves the other's finished ride alone", () => {
    adas().keep(ride("PT"), ride("P"));
    adas().keep(ride("T"), ride(""));
    expect(adas().unmarked).toEqual([ride("PT"), ride("T")]);
  });
});

test("attempts are one child's, follow a new name, and go with the child", () => {
  const unmarkedOf = (child: string) => new Attempt(child, PUZZLE).unmarked;
  adas().keep(ride("P"));
  new Attempt("Little Ada", PUZZLE).keep(ride("T"));
  moveAttempts("Ada", "Ada B");
  expect(["Ada", "ADA B", "Little Ada"].map(unmarkedOf)).toEqual([[], [ride("P")], [ride("T")]]);
  moveAttempts("Ada B", null);
  expect(["Ada B", "Little Ada"].map(unmarkedOf)).toEqual([[], [ride("T")]]);
});
