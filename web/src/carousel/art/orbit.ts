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

export const CENTRE: Point = { x: 180, y: 244 };
export const TAU = 2 * Math.PI;

/** How much further apart the riders seem at the front than at the back. */
const PERSPECTIVE = 0.1;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 on a roomy carousel to 1 on the fullest. */
export function crowding(positions: number): number {
  return clamp((positions - 4) / 8, 0, 1);
}

/** The point of an ellipse round the origin that lies `laps` clockwise from its front. */
export function onEllipse(laps: number, rx: number, ry: number): Point {
  const angle = laps * TAU + PERSPECTIVE * Math.sin(laps * TAU);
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
    x: CENTRE.x + x * mix(126, 146, crowd),
    y: CENTRE.y + 2 + y * mix(68, 80, crowd),
    scale: mix(mix(0.86, 1.2, nearness), mix(0.62, 0.74, nearness), crowd) + spotlight * 0.2,
    side: x,
    facing: clamp(facing * 3, -1, 1),
  };
}
