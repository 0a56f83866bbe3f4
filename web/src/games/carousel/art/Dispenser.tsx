import { MetalRing } from "../../../ui/art/MetalRing";
import { CHERRY, GOLD, Line, SILVER, Tube } from "../../../ui/art/shapes";
import { clamp, type Point } from "./orbit";

/** Where the next ring waits. */
export const DISPENSER_TIP: Point = { x: 240, y: 364 };

const ON_SHOW = 4;
const PITCH = 20;
const STORE_ROWS = 8;
const FULL_AT = 200;

/** The arm with the next few rings in it, and the tower that holds the rest. */
export function Dispenser({ rings }: { rings: number }) {
  // Rings are numbered from the gold one, so each keeps its key and slides as the queue shortens.
  const queue = Array.from({ length: Math.min(rings, ON_SHOW + 1) }, (_, place) => rings - place);
  const stored = clamp(rings, ON_SHOW, FULL_AT) - ON_SHOW;
  // A logarithmic gauge moves in a ride of 20 rings as well as in one of 200.
  const rows = Math.min(stored, Math.ceil((STORE_ROWS * Math.log1p(stored)) / Math.log(FULL_AT)));
  return (
    <g transform={`translate(${DISPENSER_TIP.x} ${DISPENSER_TIP.y})`}>
      <g transform="rotate(-7)">
        <rect x="-14" y="-13" width="106" height="26" rx="13" fill={CHERRY} />
        <rect x="-12" y="-10" width="100" height="20" rx="10" fill="#55305e" stroke="none" />
        <Tube d="M-11 7q3 6 11 6H85" colour={GOLD} width={2.4} />
        {queue.map((ring, place) => (
          <g
            key={ring}
            class="ride-queued"
            style={{ transform: `translateX(${place * PITCH}px) scale(.8)` }}
          >
            <MetalRing metal={ring === 1 ? "gold" : "silver"} />
          </g>
        ))}
      </g>
      <g transform="translate(92 0)">
        <rect x="-20" y="-36" width="40" height="50" fill={CHERRY} />
        <rect x="-13" y="-30" width="26" height="38" rx="5" fill="#55305e" stroke={GOLD} />
        {Array.from({ length: rows }, (_, row) => (
          <Line
            key={row}
            d={`M-8 ${4 - row * 4.3}H8`}
            colour={row === rows - 1 ? GOLD : SILVER}
            width={3.2}
          />
        ))}
        <path d="M-23-35Q-8-39 0-47 8-39 23-35Z" fill={GOLD} />
        <Tube d="M-21 15H21" colour={GOLD} width={3} />
      </g>
    </g>
  );
}
