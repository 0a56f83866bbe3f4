import "./Hourglass.css";

export const GLASS =
  "M19 12C11 34 24 43 32 51Q35 55 32 59C24 67 11 76 19 98H53C61 76 48 67 40 59Q37 55 40 51C48 43 61 34 53 12Z";

const NECK = 55;
const FLOOR = 96;

interface HourglassProps {
  /** The share of the sand that is on top, from 0 to 1. */
  fraction: number;
  running: boolean;
  low?: boolean;
}

function Post({ x }: { x: number }) {
  return (
    <g class="art-wood">
      <rect x={x - 2} y="10" width="4" height="90" />
      {[17, NECK, 93].map((y) => (
        <ellipse key={y} cx={x} cy={y} rx="3.4" ry={y === NECK ? 5 : 2.8} />
      ))}
    </g>
  );
}

function Plate({ y }: { y: number }) {
  const plate = { x: 2, y, width: 68, height: 9, rx: 4 };
  return (
    <>
      <rect class="art-wood" {...plate} />
      <rect {...plate} fill="url(#art-sheen)" opacity="0.6" />
    </>
  );
}

export function Hourglass({ fraction, running, low }: HourglassProps) {
  const above = Math.min(Math.max(fraction, 0), 1);
  // The bulb narrows towards the neck, so the level falls faster as the sand runs out.
  const level = NECK - 35 * above ** 0.6;
  const dip = running ? Math.min(above * 20, 5) : 0;
  const heap = FLOOR - 35 * (1 - above) ** 0.75;
  return (
    <svg
      aria-hidden="true"
      class={low ? "art-hourglass art-hourglass-low" : "art-hourglass"}
      viewBox="0 0 72 110"
    >
      <path class="art-glass" d={GLASS} />
      <g class="art-sand" clip-path="url(#art-glass)">
        {above > 0 && <path d={`M12 ${level}h8q16 ${dip} 32 0h8V${NECK}H12Z`} />}
        <path d={`M10 ${heap + 14}l21-12q5-3.5 10 0l21 12V112H10Z`} />
        {running && above > 0 && <path class="art-stream" d={`M36 ${NECK - 1}V${heap + 2}`} />}
      </g>
      <path class="art-glass-edge" d={GLASS} />
      <path class="art-glass-shine" d="M22.5 18Q20 30 25 38M25 73Q20.5 80 21.5 89" />
      <Post x={8} />
      <Post x={64} />
      <rect class="art-brass" x="15" y="9" width="42" height="5" rx="2" />
      <rect class="art-brass" x="15" y="96" width="42" height="5" rx="2" />
      <Plate y={2} />
      <Plate y={99} />
    </svg>
  );
}
