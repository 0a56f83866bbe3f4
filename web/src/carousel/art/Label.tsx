import { CREAM, PLUM } from "../../ui/art/shapes";
import { clamp, type Place } from "./orbit";
import type { Rider } from "./rider";

const TAG_WIDTH = 88;
const LONG_NAME = 10;

interface Props {
  rider: Rider;
  position: number;
  place: Place;
  crowd: number;
}

/** A rider's position number, ring count and name. They keep their size at any distance. */
export function Label({ rider: { player, name, rings }, position, place, crowd }: Props) {
  const colour = player === null ? PLUM : `var(--rider-${player})`;
  const width = 26 + 6.5 * String(rings).length;
  // At the sides of a full carousel the next rider is just below, so the tag moves inwards.
  const inwards = clamp(crowd * 4 - 1.5, 0, 1) * clamp(Math.abs(place.side) * 4 - 2.2, 0, 1);
  const tagX = place.x - Math.sign(place.side) * inwards * 70 - TAG_WIDTH / 2;
  return (
    <>
      <g class="ride-label" transform={`translate(${place.x + 5 - width / 2} ${place.y + 2})`}>
        <rect y="-7.5" width={width} height="15" rx="7.5" fill={CREAM} stroke-width="1.2" />
        <circle r="10" fill={colour} stroke={CREAM} />
        <circle cx="16.5" r="3.3" fill="none" stroke="#7d8aa0" stroke-width="1.9" />
        <text class="ride-position" y="4.7">
          {position}
        </text>
        <text class="ride-held" x="22" y="4">
          {rings}
        </text>
      </g>
      {name && (
        <foreignObject
          x={clamp(tagX, 1, 359 - TAG_WIDTH)}
          y={place.y + 12 - inwards * 22}
          width={TAG_WIDTH}
          height="20"
        >
          <div
            class="ride-tag"
            style={{
              marginLeft: tagMargin(inwards, -place.side),
              marginRight: tagMargin(inwards, place.side),
              background: colour,
            }}
            data-long={[...name].length > LONG_NAME}
            dir="auto"
          >
            {name}
          </div>
        </foreignObject>
      )}
    </>
  );
}

/** A tag that has moved inwards hugs the edge nearest its rider; any other is centred. */
function tagMargin(inwards: number, towardsRider: number): string {
  return inwards > 0.5 && towardsRider > 0 ? "0" : "auto";
}
