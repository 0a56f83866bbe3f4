/** Play now's stages, which grow harder as one wins. */

import * as v from "valibot";
import { COUNT, recordOfValid } from "../../browser/schemas";
import { Stored } from "../../browser/stored";
import type { RoomView } from "../../net/protocol.gen";

type ByGame = Record<string, number>;

function higher(here: ByGame, arriving: ByGame): ByGame {
  const better = Object.entries(arriving).filter(([game, stage]) => stage > (here[game] ?? 0));
  return { ...here, ...Object.fromEntries(better) };
}

/** For each game, the stage that Play now starts at. */
export const soloStages = new Stored<ByGame>({
  name: "play-now",
  version: 1,
  schema: recordOfValid(v.pipe(COUNT, v.minValue(1))),
  merge: higher,
});

export function stageAfterWin({ stage, stages = 1 }: RoomView): number {
  return Math.min((stage ?? 0) + 1, stages);
}
