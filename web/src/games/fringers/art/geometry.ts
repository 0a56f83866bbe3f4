/** Where things lie on a hand. Fingers count from 1, the thumb; rings from 0, at the palm. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

interface Spot extends Point {
  /** Degrees clockwise. */
  angle: number;
  scale: number;
}

interface RingSpot extends Spot {
  /** The band's height before scaling: rings in a tall stack are slimmer. */
  thickness: number;
}

/** The root of a finger and the end of its tip, and its width against the middle finger's. */
type Bone = readonly [rootX: number, rootY: number, tipX: number, tipY: number, girth: number];

const BONES: readonly Bone[] = [
  [35, 182, 18, 102, 1.08],
  [91, 143, 77, 20, 0.98],
  [142, 137, 139, 6, 1],
  [193, 141, 202, 17, 0.97],
  [243, 155, 261, 52, 0.89],
];

const COMPACT_BONES: readonly Bone[] = [
  [35, 134, 19, 62, 1.06],
  [90, 109, 78, 13, 0.98],
  [142, 106, 139, 3, 1],
  [194, 108, 202, 11, 0.97],
  [244, 118, 260, 33, 0.89],
];

const WIDTH = 280;
const TAPER = 0.14;
const SLIMMEST_READABLE = 8;
export const FINGERS = [1, 2, 3, 4, 5] as const;
/** Above this ratio of width to height, a compact hand shows larger rings. */
export const COMPACT_SHAPE = 1.2;
export const RING_WIDTH = 43;
export const RING_THICKNESS = 19;

function bone(finger: number, compact: boolean): Bone {
  const found = (compact ? COMPACT_BONES : BONES)[finger - 1];
  if (!found) throw new RangeError(`Fingers are numbered 1 to 5, not ${finger}`);
  return found;
}

export function handSize(compact: boolean): Size {
  return { width: WIDTH, height: compact ? 195 : 290 };
}

export function fingerLength(finger: number, compact: boolean): number {
  const [rootX, rootY, tipX, tipY] = bone(finger, compact);
  return Math.hypot(tipX - rootX, tipY - rootY);
}

/** The middle of a finger at `distance` from its root. */
export function along(finger: number, distance: number, compact: boolean, mirrored = false): Spot {
  const [rootX, rootY, tipX, tipY, girth] = bone(finger, compact);
  const share = distance / fingerLength(finger, compact);
  // Past the tip a stack rises straight up, so that it stays in its own fifth of the hand.
  const onFinger = Math.min(share, 1);
  const x = rootX + (tipX - rootX) * onFinger;
  const angle = (Math.atan2(tipX - rootX, rootY - tipY) * 180) / Math.PI;
  return {
    x: mirrored ? WIDTH - x : x,
    y: rootY + (tipY - rootY) * share,
    angle: mirrored ? -angle : angle,
    scale: girth * (1 - TAPER * onFinger),
  };
}

/** The middle of a finger's top pad. */
export function fingertip(finger: number, compact: boolean, mirrored = false): Point {
  const { x, y } = along(finger, fingerLength(finger, compact) - 16, compact, mirrored);
  return { x, y };
}

/** Ring `index` in a stack of `count`. The top ring keeps its size however tall the stack is. */
export function ringSpot(
  finger: number,
  index: number,
  count: number,
  compact: boolean,
  mirrored = false,
): RingSpot {
  const start = 5;
  const below = Math.max(count - 1, 1);
  const underTip = fingerLength(finger, compact) - start - RING_THICKNESS;
  const underFrame = bone(finger, compact)[1] - start - RING_THICKNESS + 4;
  // A growing stack first keeps the fingertip bare, then rises past it, and only then gets thinner.
  const roomy = Math.min((underTip - 22) / below, RING_THICKNESS);
  const crowded = Math.min((underTip - 4) / below, 13);
  const pitch = Math.min(Math.max(roomy, crowded, SLIMMEST_READABLE), underFrame / below);
  const thickness = index === count - 1 ? RING_THICKNESS : pitch;
  const spot = along(finger, start + index * pitch + thickness / 2, compact, mirrored);
  return { ...spot, thickness };
}

/** The room on the palm for the objective card. */
export function palmBox(compact: boolean, mirrored = false): Box {
  const width = 160;
  const left = 83;
  const x = mirrored ? WIDTH - left - width : left;
  return compact ? { x, y: 115, width, height: 64 } : { x, y: 158, width, height: 90 };
}

/** The SVG transform that puts a drawing centred on 0,0 at `spot`. */
export function placeAt({ x, y, angle, scale }: Spot): string {
  return `translate(${x} ${y}) rotate(${angle}) scale(${scale})`;
}
