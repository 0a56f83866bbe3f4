import type { Point } from "./geometry";

const STROKES = "M-8-8 8 8M8-8-8 8";

/** The sign on a finger that takes no rings. */
export function Cross({ x, y, scale = 1 }: Point & { scale?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke-linecap="round">
      <path d={STROKES} stroke="var(--cream)" stroke-width="9.5" />
      <path d={STROKES} stroke="var(--cherry)" stroke-width="5.5" />
    </g>
  );
}
