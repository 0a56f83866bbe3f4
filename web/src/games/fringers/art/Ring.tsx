import { RING_THICKNESS, RING_WIDTH } from "./geometry";
import "./Ring.css";

/** Each ring's class, and its mark in a box of about 12 by 12. */
const LOOKS: Record<string, readonly [name: string, mark: string]> = {
  R: ["red", "M0 5.8C-10-1-4.2-9 0-3.2C4.2-9 10-1 0 5.8Z"],
  Y: ["yellow", "M0-6.6 2-2.4 6.6-1.8 3.2 1.4 4.1 6 0 3.7-4.1 6-3.2 1.4-6.6-1.8-2-2.4Z"],
  T: ["turquoise", "M0-5.8 6.4 5H-6.4Z"],
  P: ["purple", "M0-6.4 5.4 0 0 6.4-5.4 0Z"],
  K: ["black", "M-5 0A5 5 0 0 0 5 0A5 5 0 0 0-5 0Z"],
  "*": [
    "glitter",
    "M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7M-11-6l1 2 2 1-2 1-1 2-1-2-2-1 2-1M11-2l1 2 2 1-2 1-1 2-1-2-2-1 2-1",
  ],
};

const HALF = RING_WIDTH / 2 - 1.5;
const SAG = 4;
const SMALLEST_MARKED = 5;

interface RingProps {
  ring: string;
  thickness?: number;
  /** Off the finger, the far side of the band shows too. */
  loose?: boolean;
}

export function Ring({ ring, thickness = RING_THICKNESS, loose }: RingProps) {
  const look = LOOKS[ring];
  if (!look) throw new RangeError(`"${ring}" is not a ring: use R, Y, T, P, K or *`);
  const [name, mark] = look;
  const top = -thickness / 2 - SAG;
  const bulge = Math.min(thickness / 6, 3);
  const sweep = (side: number, sag: number) =>
    `c${side * 6} ${sag * 1.33} ${side * (2 * HALF - 6)} ${sag * 1.33} ${side * 2 * HALF} 0`;
  const band = (sag: number) =>
    `M${-HALF} ${top}${sweep(1, sag)}q${bulge} ${thickness / 2} 0 ${thickness}` +
    `${sweep(-1, SAG)}q${-bulge} ${-thickness / 2} 0 ${-thickness}Z`;
  const front = band(SAG);
  return (
    <g class={`art-ring art-ring-${name}`}>
      {loose && <path class="art-ring-inside" d={band(-SAG * 1.6)} />}
      <path class="art-ring-band" d={front} stroke-width={Math.min(thickness / 9, 1.3)} />
      <path d={front} fill="url(#art-sheen)" />
      {thickness > 12 && <path class="art-ring-rim" d={`M${-HALF} ${top + 2}${sweep(1, SAG)}`} />}
      {thickness >= SMALLEST_MARKED && (
        <path
          class="art-ring-mark"
          d={mark}
          transform={`scale(${Math.min(thickness / 14, 0.3 + thickness / 22)})`}
        />
      )}
    </g>
  );
}
