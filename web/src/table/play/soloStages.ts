/** Play now's stages, which grow harder as one wins. */

import * as v from "valibot";
import { COUNT, recordOfValid } from "../../browser/schemas";
import { Stored } from "../../browser/stored";
import { keepHighest } from "../../browser/storedBests";
import type { RoomView } from "../../net/protocol.gen";

/** For each game, the stage that Play now starts at. */
export const soloStages = new Stored<Record<string, number>>({
  name: "play-now",
  version: 1,
  schema: recordOfValid(v.pipe(COUNT, v.minValue(1))),
  merge: keepHighest,
});

export function stageAfterWin({ stage, stages = 1 }: RoomView): number {
  return Math.min((stage ?? 0) + 1, stages);
}
