import type { Point } from "./geometry";

interface ArrowProps {
  from: Point;
  to: Point;
  /** How far the middle swings to the left of the way, as a share of its length. */
  bend?: number;
  width?: number;
  colour?: string;
}

/** A bright arrow with a dark edge, which is visible on any background. */
export function Arrow({ from, to, bend = 0, width = 5, colour = "var(--gold)" }: ArrowProps) {
  const via = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const barb = (turn: number) =>
    `${to.x - 2.6 * width * Math.cos(heading + turn)} ${to.y - 2.6 * width * Math.sin(heading + turn)}`;
  const d = `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}M${barb(0.65)} ${to.x} ${to.y} ${barb(-0.65)}`;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke="var(--plum)" stroke-width={width * 1.6} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}
