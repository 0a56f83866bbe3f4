/** The platform's geometry, in the carousel's 360 by 384 view. */

export interface Point {
  x: number;
  y: number;
}

export interface Place extends Point {
  scale: number;
  /** From -1 at the far left to 1 at the far right. */
  side: number;
  /** 1 facing right, -1 facing left, and in between while turning round. */
  facing: number;
}

export const VIEW_WIDTH = 360;
export const CENTRE: Point = { x: VIEW_WIDTH / 2, y: 238 };
export const TAU = 2 * Math.PI;

/** How much further apart the riders seem at the front than at the back. */
const PERSPECTIVE = 0.04;
/** Extra room at the sides, where riders would otherwise hide one another. */
const SIDE_ROOM = 0.15;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 on a roomy carousel to 1 on the fullest. */
function crowding(positions: number): number {
  return clamp((positions - 4) / 8, 0, 1);
}

/** The point of an ellipse round the origin that lies `laps` clockwise from its front. */
export function onEllipse(laps: number, rx: number, ry: number): Point {
  const even = laps * TAU;
  const angle = even + PERSPECTIVE * Math.sin(even) - SIDE_ROOM * Math.sin(2 * even);
  return { x: -rx * Math.sin(angle), y: ry * Math.cos(angle) };
}

/** Where a rider stands who is `steps` turns short of the dispenser. */
export function placeAt(steps: number, positions: number): Place {
  const crowd = crowding(positions);
  const { x, y } = onEllipse(steps / positions, 1, 1);
  const nearness = (y + 1) / 2;
  const facingAt = (step: number) => (wrap(step / positions - 0.76, 1) < 0.5 ? 1 : -1);
  const facing = mix(facingAt(Math.floor(steps)), facingAt(Math.ceil(steps)), wrap(steps, 1));
  const spotlight = Math.max(0, 1 - Math.abs(wrap(steps + 1, positions) - 1));
  return {
    x: CENTRE.x + x * mix(126, 148, crowd),
    y: CENTRE.y + 3 + y * mix(73, 91, Math.sqrt(crowd)),
    scale: mix(mix(0.84, 1.1, nearness), mix(0.6, 0.68, nearness), crowd ** 0.7) + spotlight * 0.26,
    side: x,
    facing: clamp(facing * 3, -1, 1),
  };
}
