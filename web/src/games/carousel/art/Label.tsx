import { CREAM, GOLD, PLUM } from "../../../ui/art/shapes";
import { Name } from "../../../ui/display/Name";
import { clamp, placeAt, VIEW_WIDTH } from "./orbit";
import type { Rider } from "./rider";
import { TAG_HEIGHT, tagOffset } from "./tagPlace";

const WIDEST_TAG = 94;
const LONG_NAME = 10;

interface Seat {
  /** How many turns short of the dispenser the rider is. */
  steps: number;
  positions: number;
  /** Whether the star or the win is this rider's. */
  marked: boolean;
}

function NameTag({
  name,
  colour,
  steps,
  positions,
  marked,
}: Seat & { name: string; colour: string }) {
  const letters = [...name];
  // A generous guess at the width: narrow Latin letters, and everything else.
  const ems = letters.reduce(
    (sum, letter) => sum + (/[ -VX-ln-vx-~]/.test(letter) ? 0.62 : 1.2),
    0,
  );
  const place = placeAt(steps, positions);
  const width = Math.min(WIDEST_TAG, 16 + 12.5 * ems);
  const offset = tagOffset(steps, positions, width, marked);
  // HTML, because it can cut any script short with an ellipsis and SVG text cannot.
  return (
    <foreignObject
      x={clamp(place.x + offset.x - width / 2, 0, VIEW_WIDTH - width)}
      y={place.y + offset.y - TAG_HEIGHT / 2}
      width={width}
      height={TAG_HEIGHT}
    >
      <div class="ride-tag" style={{ background: colour }} data-long={letters.length > LONG_NAME}>
        <Name>{name}</Name>
      </div>
    </foreignObject>
  );
}

interface Props extends Seat {
  rider: Rider;
  position: number;
}

/** A rider's position number, ring count and name. They keep their size at any distance. */
export function Label({ rider: { player, name, rings }, position, ...seat }: Props) {
  const { x, y } = placeAt(seat.steps, seat.positions);
  const colour = player === null ? PLUM : `var(--rider-${player})`;
  const width = 26 + 6.5 * String(rings).length;
  const trim = seat.marked ? GOLD : CREAM;
  return (
    <>
      <g transform={`translate(${x + 5 - width / 2} ${y + 6})`}>
        <rect y="-7.5" width={width} height="15" rx="7.5" fill={trim} stroke-width="1.2" />
        <circle r="10" fill={colour} stroke={trim} stroke-width={seat.marked ? 2.5 : 1.2} />
        <circle cx="16.5" r="3.2" fill="none" stroke-width="2.8" />
        <circle cx="16.5" r="3.2" fill="none" stroke="var(--silver)" stroke-width="1.4" />
        <text class="ride-position" y="4.7">
          {position}
        </text>
        <text class="ride-held" x="22.5" y="4">
          {rings}
        </text>
      </g>
      {name && <NameTag name={name} colour={colour} {...seat} />}
    </>
  );
}
