import type { GoldCount } from "../../../net/protocol.gen";
import { animalAt } from "../../../ui/art/animals";
import { MetalRing } from "../../../ui/art/MetalRing";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, Line, PLUM, TEAL } from "../../../ui/art/shapes";
import { childOf } from "./children";
import { TAU } from "./orbit";
import { WIZARDS, type Wizard } from "./people";
import { Rays } from "./Rays";
import "./CountWheel.css";
import "./riderFigures.css";

const [HUB, INNER_LAP, OUTER_LAP, TOKENS, FLOOR, HEADS] = [19, 25, 43, 59, 80, 93];
/** More laps would overlap. The sum beside the drawing has the true number. */
const MAX_LAPS = 6;

interface Props {
  count: GoldCount;
  positions: number;
  players: readonly number[];
  wizard?: Wizard | null;
  looks?: readonly number[];
}

/** `share` is of a whole turn, clockwise from the top. */
function polar(share: number, radius: number): string {
  const [x, y] = [Math.sin(share * TAU), -Math.cos(share * TAU)];
  return `${(x * radius).toFixed(1)} ${(y * radius).toFixed(1)}`;
}

function spiral(from: number, laps: number, inner: number, outer: number): string {
  const steps = Math.ceil(laps * 48);
  const points = Array.from({ length: steps + 1 }, (_, step) =>
    polar(from + (laps * step) / steps, inner + ((outer - inner) * step) / steps),
  );
  return `M${points.join("L")}`;
}

function Head({ position, players, wizard, looks }: Omit<Props, "count"> & { position: number }) {
  const player = players.indexOf(position);
  if (player < 0) {
    const toy = animalAt(position - 1 - players.filter((other) => other < position).length);
    return (
      <g fill={toy.fur} transform="scale(.72)">
        <toy.Head />
      </g>
    );
  }
  const person = player === 1 && wizard ? WIZARDS[wizard] : childOf(looks?.[player] ?? player);
  return (
    <>
      <circle r="20" fill={`var(--rider-${player})`} stroke={CREAM} stroke-width="2" />
      <g transform="translate(0 2) scale(.72)">
        <person.Head skin={person.skin} />
      </g>
    </>
  );
}

/**
 * The carousel from above, with the rings counted round it: a coil for each whole rotation, then
 * the remainder, ring by ring, up to the gold.
 */
export function CountWheel({ count, ...seating }: Props) {
  const { positions, players } = seating;
  const { rings, first, rotations, remainder, lands } = count;
  const seats = Array.from({ length: positions }, (_, index) => index + 1);
  const shareOf = (position: number) => (position - 1) / positions;
  const start = shareOf(first - 1);
  const laps = Math.min(rotations, MAX_LAPS);
  const board = (position: number) =>
    `M0 0L${polar(shareOf(position - 0.25), FLOOR)}A${FLOOR} ${FLOOR} 0 0 1 ${polar(shareOf(position + 0.25), FLOOR)}`;
  const outward = remainder
    ? `${spiral(start, 1 / positions, laps ? OUTER_LAP : HUB, TOKENS)}${spiral(shareOf(first), shareOf(remainder) || 0.001, TOKENS, TOKENS)}`
    : "";
  return (
    <Picture viewBox="-122 -122 244 244" class="count-wheel">
      <circle r={FLOOR + 8} fill={CHERRY} />
      <circle r={FLOOR} fill="#fbe0ad" stroke={GOLD} stroke-width="2.5" />
      <path d={seats.map(board).join("")} fill={CREAM} stroke="none" />
      {laps > 0 && (
        <Line
          d={`${spiral(start, laps, laps > 1 ? INNER_LAP : 34, OUTER_LAP)}${remainder ? "" : `L${polar(start, TOKENS - 9)}`}`}
          colour={TEAL}
          width={Math.min(5, 11 / laps)}
        />
      )}
      <Line d={outward} colour={CHERRY} width={5} />
      <circle r={HUB} fill={PLUM} stroke={GOLD} stroke-width="2" />
      <text y="6.5" fill="#fff" font-size={rings > 99 ? 17 : 21}>
        {rings}
      </text>
      {seats.slice(0, Math.max(0, remainder - 1)).map((step) => (
        <g key={step} transform={`translate(${polar(shareOf(first + step - 1), TOKENS)})`}>
          <circle r="11" fill="#fff" stroke="none" />
          <g transform="scale(1.2)">
            <MetalRing metal="silver" />
          </g>
          <text y="4.8" fill={CHERRY} font-size={step > 9 ? 11 : 14}>
            {step}
          </text>
        </g>
      ))}
      <g transform={`translate(${polar(shareOf(lands), TOKENS)})`}>
        <g transform="scale(.7)">
          <Rays />
        </g>
        <circle r="13" fill="#fff" stroke="none" />
        <g transform="scale(1.45)">
          <MetalRing metal="gold" />
        </g>
        <text y="5.5" fill={CHERRY} font-size={remainder > 9 ? 13 : 16}>
          {remainder || ""}
        </text>
      </g>
      {seats.map((position) => (
        <g key={position} transform={`translate(${polar(shareOf(position), HEADS)})`}>
          <Head position={position} {...seating} />
          <g transform={`translate(${polar(shareOf(position) + 0.14, 21)})`}>
            <circle
              r="10"
              fill={players.includes(position) ? `var(--rider-${players.indexOf(position)})` : PLUM}
              stroke={position === lands ? GOLD : CREAM}
            />
            <text y="5" fill="#fff" font-size="14">
              {position}
            </text>
          </g>
        </g>
      ))}
    </Picture>
  );
}
