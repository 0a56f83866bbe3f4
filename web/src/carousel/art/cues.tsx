import { type Metal, Ring } from "../../ui/art/Ring";
import { CHERRY, GOLD, Line, STAR } from "../../ui/art/shapes";
import { DISPENSER_TIP } from "./Dispenser";
import { heightOf } from "./Mount";
import { crowding, type Point, placeAt, wrap } from "./orbit";
import type { Rider } from "./rider";
import { useGlide } from "./useGlide";

interface MarkerProps {
  riders: readonly Rider[];
  position: number;
  /** How far the platform has turned, in positions. */
  turned: number;
}

/** The star over the Current Winning Position. It hops from head to head. */
export function Marker({ riders, position, turned }: MarkerProps) {
  const count = riders.length;
  const index = useGlide(position - 1, count);
  const { x, y, scale, side } = placeAt(index - turned, count);
  const between = wrap(index, 1);
  const [left = 0, right = 0] = [Math.floor(index), Math.ceil(index)].map((at) => {
    const rider = riders[wrap(at, count)];
    return rider && heightOf(rider);
  });
  const height = (left + (right - left) * between) * scale + 22 * Math.sin(between * Math.PI);
  // At the sides of a full carousel the place straight above belongs to the next rider's number.
  const aside = crowding(count) * side ** 3;
  return (
    <g transform={`translate(${x + 20 * aside} ${y - height - 11 + 22 * Math.abs(aside)})`}>
      <circle r="16" fill="#fff8d6" opacity=".75" stroke="none" />
      <path
        d={STAR}
        transform={`rotate(${between * 144}) scale(1.35)`}
        fill={GOLD}
        stroke-width="1.2"
      />
      <Line d="M-4-2.5-2-3 0-7" colour="#fff" />
    </g>
  );
}

/** A ring on its way from the dispenser to the hand at `to`. */
export function FlyingRing({ metal, to }: { metal: Metal; to: Point }) {
  const start = {
    "--from-x": `${DISPENSER_TIP.x - to.x}px`,
    "--from-y": `${DISPENSER_TIP.y - to.y}px`,
  };
  return (
    <g transform={`translate(${to.x} ${to.y})`}>
      <g class="ride-flying" style={start}>
        <Ring metal={metal} />
      </g>
    </g>
  );
}

/** A speech bubble with a ring struck out. */
export function NoThanks({ at }: { at: Point }) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g class="ride-no-thanks">
        <path d="M-6 8 2-5A20 20 0 1 1 9 3Z" fill="#fff" />
        <g transform="translate(20 -14)">
          <Ring metal="silver" />
          <Line d="M-11 11 11-11" colour={CHERRY} width={4} />
        </g>
      </g>
    </g>
  );
}
