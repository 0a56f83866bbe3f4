import { useId } from "preact/hooks";
import "./Picture.css";
import { Bulb, CHERRY, CREAM, GOLD, Line } from "./shapes";

const SWAG = 180;
const SAG = 11;
const PENNANTS = [CHERRY, GOLD, "#19a394", CREAM, "#3f74d8"];

/** The height of the cord, `along` of the way through a swag. */
function cord(along: number): number {
  return 2 + 4 * SAG * along * (1 - along);
}

/** A strip of pennants and bulbs, as wide as its container. */
export function Bunting({ class: name = "" }: { class?: string }) {
  const id = useId();
  return (
    <svg class={`picture ${name}`} width="100%" height="36" aria-hidden="true">
      <pattern id={id} x="50%" width={SWAG} height="36" patternUnits="userSpaceOnUse">
        <Line d={`M0 2q${SWAG / 2} ${2 * SAG} ${SWAG} 0`} colour="var(--wood)" />
        {PENNANTS.map((colour, index) => {
          const along = (index + 0.5) / PENNANTS.length;
          const tilt = 26 * (0.5 - along);
          return (
            <g key={colour} transform={`translate(${along * SWAG} ${cord(along)}) rotate(${tilt})`}>
              <path d="M-11 0H11L0 21Z" fill={colour} stroke-width="1.2" />
              <circle cy="7" r="2.4" fill={colour === CREAM ? CHERRY : CREAM} stroke="none" />
            </g>
          );
        })}
        {[0, 0.2, 0.4, 0.6, 0.8, 1].map((along) => (
          <g key={along} transform={`translate(${along * SWAG} ${cord(along)})`}>
            <Line d="M0 1v2" colour="var(--wood)" width={3} />
            <Bulb x={0} y={7} r={3.2} />
            <circle cy="7" r="3.2" fill="none" stroke="var(--gold-deep)" stroke-width=".8" />
          </g>
        ))}
      </pattern>
      <rect width="100%" height="36" fill={`url(#${id})`} stroke="none" />
    </svg>
  );
}
