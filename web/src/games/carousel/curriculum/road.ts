/** Lays out the road that the map draws through one stage, from a top corner to a bottom one. */

import type { Point } from "../art/orbit";

const ROW = 112;
const TOP = 46;
const BOTTOM = 66;
const VERGE = 24;
const BEND = 44;
/** Far enough up to pass behind the stage's signboard. */
const LEAD_IN = 400;

export interface Road {
  width: number;
  height: number;
  line: string;
  stones: Point[];
  /** Free spots between the rows. */
  lawns: Point[];
  endsLeft: boolean;
}

export function layRoad(stones: number, startsLeft: boolean, wide: boolean): Road {
  const width = wide ? 640 : 360;
  const rows = Math.ceil(stones / (wide ? 6 : 4));
  const height = TOP + (rows - 1) * ROW + BOTTOM;
  const across = (share: number, fromLeft: boolean, margin: number) =>
    margin + (fromLeft ? share : 1 - share) * (width - 2 * margin);
  const road: Road = {
    width,
    height,
    line: `M${across(0, startsLeft, VERGE)} ${-LEAD_IN}`,
    stones: [],
    lawns: [],
    endsLeft: startsLeft,
  };
  for (let row = 0; row < rows; row++) {
    const fromLeft = road.endsLeft;
    const y = TOP + row * ROW;
    const run = fromLeft ? BEND : -BEND;
    road.line += `V${y - BEND}q0 ${BEND} ${run} ${BEND}H${across(1, fromLeft, VERGE + BEND)}q${run} 0 ${run} ${BEND}`;
    const inRow = Math.ceil((stones - road.stones.length) / (rows - row));
    for (let place = 0; place < inRow; place++) {
      road.stones.push({ x: across((place + 0.5) / inRow, fromLeft, VERGE + 8), y });
    }
    for (let gap = 0; row < rows - 1 && gap < inRow; gap++) {
      road.lawns.push({ x: across(gap / inRow, fromLeft, VERGE + 8), y: y + ROW - 26 });
    }
    road.endsLeft = !fromLeft;
  }
  road.line += `V${height + 1}`;
  return road;
}
