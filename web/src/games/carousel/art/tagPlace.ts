import { DISPENSER_TIP } from "./Dispenser";
import { CENTRE, clamp, mix, type Point, placeAt, wrap } from "./orbit";

export const TAG_HEIGHT = 19;

interface Box extends Point {
  width: number;
  height: number;
}

const DISPENSER: Box = { x: DISPENSER_TIP.x + 50, y: DISPENSER_TIP.y, width: 128, height: 40 };
/** The area that moving a tag must uncover to be worth it. */
const WORTH_MOVING = 40;

function overlap(a: Box, b: Box): number {
  const along = (gap: number, first: number, second: number) =>
    clamp((first + second) / 2 - Math.abs(gap), 0, Math.min(first, second));
  return along(a.x - b.x, a.width, b.width) * along(a.y - b.y, a.height, b.height);
}

/** What a tag should not cover: a rider's figure, with room for the star, and its number. */
function keepClear(step: number, positions: number): Box[] {
  const { x, y, scale } = placeAt(step, positions);
  const height = (step === 0 ? 112 : 80) * scale;
  return [
    { x, y: y - height / 2, width: 50 * scale, height },
    { x, y: y + 6, width: 50, height: 20 },
  ];
}

function offsetAtRest(step: number, positions: number, width: number, marked: boolean): Point {
  const { x, y, side, scale } = placeAt(step, positions);
  const inwards = (side > 0.01 ? -1 : 1) * (width / 2 + 25);
  const riders = Array.from({ length: positions }, (_, at) => keepClear(at, positions));
  const obstacles = [DISPENSER, ...riders.flat()];
  const covered = (offset: Point) => {
    const tag = { x: x + offset.x, y: y + offset.y, width, height: TAG_HEIGHT };
    return obstacles.reduce((area, obstacle) => area + overlap(tag, obstacle), 0);
  };
  // Beside the dispenser there may be no room but overhead, clear of the star.
  const above = { x: 0, y: -88 * scale - (marked ? 34 : 10) };
  const below = { x: 0, y: 26 };
  const others = [
    ...[6, -8, -22].map((y) => ({ x: inwards, y })),
    { x: inwards / 2, y: 26 },
    { x: -inwards / 4, y: 26 },
    ...(y > CENTRE.y + 60 ? [above] : []),
  ];
  return others.reduce(
    (best, next) => (covered(next) + WORTH_MOVING < covered(best) ? next : best),
    below,
  );
}

/** From a rider's feet to the middle of its name tag: below, or elsewhere if that hides less. */
export function tagOffset(steps: number, positions: number, width: number, marked: boolean): Point {
  const from = offsetAtRest(Math.floor(steps), positions, width, marked);
  const to = offsetAtRest(Math.ceil(steps), positions, width, marked);
  return { x: mix(from.x, to.x, wrap(steps, 1)), y: mix(from.y, to.y, wrap(steps, 1)) };
}
