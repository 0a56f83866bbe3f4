/** Pieces that the three scoreboards share. Each is centred on `x` and `y`. */

import { CHERRY, CREAM, GOLD, Line, STAR, Tube } from "../../../ui/art/shapes";
import type { Point } from "../art/geometry";

type Place = Point & { scale?: number };

const at = ({ x, y, scale = 1 }: Place) => `translate(${x} ${y}) scale(${scale})`;

export function Star(place: Place) {
  return <path d={STAR} fill={CREAM} transform={at(place)} />;
}

/** The prize at the end of a board. */
export function Cup(place: Place) {
  return (
    <g transform={at(place)}>
      <g class="scoreboard-cup">
        <Tube d="M-10-14h-7q0 13 11 14M10-14h7q0 13-11 14" colour={GOLD} width={2} />
        <path d="M-12-19h24q1 21-9 24v7h-6V5q-10-3-9-24Z" fill={GOLD} />
        <rect x="-11" y="12" width="22" height="7" rx="2" fill="var(--wood)" />
        <Line d="M-8-15q0 8 2 12" colour={CREAM} width={2} />
        <path d={STAR} fill={CHERRY} stroke="none" transform="translate(1 -9) scale(.55)" />
      </g>
    </g>
  );
}

/** The team's playing piece. */
export function Pawn(place: Place) {
  return (
    <g transform={at(place)}>
      <g class="scoreboard-pawn" fill={CREAM}>
        <path d="M-3-2q0 6-5 10v3H8V8q-5-4-5-10Z" />
        <circle cy="-6" r="5.2" />
      </g>
    </g>
  );
}
