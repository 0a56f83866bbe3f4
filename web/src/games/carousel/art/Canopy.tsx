import { Bulb, CHERRY, CREAM, GOLD, Line, TEAL, Tube } from "../../../ui/art/shapes";
import { clamp, TAU, wrap } from "./orbit";

const STRIPES = 24;
const RADIUS = 172;
const PEAK = 19;
const EAVES = 56;
const DIP = 17;

function onEaves(laps: number) {
  const angle = clamp(laps, -0.25, 0.25) * TAU;
  return { x: RADIUS * Math.sin(angle), y: EAVES + DIP * Math.cos(angle) };
}

/** The striped roof, centred on x = 0 and turned by `laps`. Only its near half is drawn. */
export function Canopy({ laps }: { laps: number }) {
  const stripes = Array.from({ length: STRIPES }, (_, index) => {
    const start = wrap(index / STRIPES + laps, 1) - 0.5;
    return { index, from: onEaves(start), to: onEaves(start + 1 / STRIPES) };
  }).filter(({ from, to }) => to.x > from.x);
  const eaves = `M${-RADIUS} ${EAVES}a${RADIUS} ${DIP} 0 0 0 ${2 * RADIUS} 0`;
  const bend = (x: number, y: number) => `${x * 0.55} ${PEAK + (y - PEAK) * 0.22}`;
  return (
    <>
      {stripes.map(({ index, from, to }) => (
        <g key={index} stroke-width="1.2">
          <path
            d={`M0 ${PEAK}Q${bend(from.x, from.y)} ${from.x} ${from.y}L${to.x} ${to.y}Q${bend(to.x, to.y)} 0 ${PEAK}`}
            fill={index % 2 ? CREAM : CHERRY}
          />
          <path
            d={`M${from.x} ${from.y}v9C${from.x} ${from.y + 26} ${to.x} ${to.y + 26} ${to.x} ${to.y + 9}v-9`}
            fill={index % 2 ? CREAM : CHERRY}
          />
        </g>
      ))}
      <Tube d={eaves} colour={TEAL} width={9} />
      {stripes.map(
        ({ index, from, to }) =>
          to.x - from.x > 12 && (
            <g key={index}>
              {" "}
              <Bulb {...from} />
              <Bulb x={(from.x + to.x) / 2} y={(from.y + to.y) / 2} r={1.6} />
            </g>
          ),
      )}
      <path d="M0 2Q8 0 12 4T25 5Q18 12 11 11T0 12Z" fill="#19a394" stroke-width="1.2" />
      <Line d="M0 2V18" colour="var(--gold-deep)" width={2} />
      <path d="M-13 22Q0 7 13 22 0 27-13 22Z" fill={GOLD} />
    </>
  );
}
