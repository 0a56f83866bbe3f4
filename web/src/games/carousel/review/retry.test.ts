import { expect, test } from "vitest";
import type { RideSetup } from "../../../net/protocol.gen";
import { seatedForRetry } from "./retry";

const setup: RideSetup = { positions: 5, rings: 18, players: [1, 3] };
const children = { setup, wizard: null, names: ["Ada", "Bo"], looks: [4, 7] };

test("two children try again as themselves", () => {
  expect(seatedForRetry(children)).toEqual(children);
});

test("the second child keeps name and look against the best Wizard", () => {
  expect(seatedForRetry(children, 3)).toMatchObject({
    setup: { players: [3, 1] },
    wizard: 3,
    names: ["Bo"],
    looks: [7],
  });
});

test.each([1, 3])("a ride against Pip is tried against Pip from position %i", (rider) => {
  const again = seatedForRetry({ ...children, wizard: 1, names: ["Ada", "Pip"] }, rider);
  expect([again.setup.players[0], again.wizard, again.names]).toEqual([rider, 1, ["Ada"]]);
});
