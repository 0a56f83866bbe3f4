import { type Metal, MetalRing } from "../../../ui/art/MetalRing";
import { CHERRY, GOLD, Line, STAR } from "../../../ui/art/shapes";
import { DISPENSER_TIP } from "./Dispenser";
import { heightOf } from "./Mount";
import { CENTRE, clamp, mix, type Point, placeAt, wrap } from "./orbit";
import type { Rider } from "./rider";
import { useGlide } from "./useGlide";

interface MarkerProps {
  riders: readonly Rider[];
  position: number;
  /** How far the platform has turned, in positions. */
  turned: number;
  /** Whose own marker it is. Without one, it is the star. */
  player?: number;
}

/** A Real Player's own marker. The second one's flies the other way, so that both can be seen. */
export function Pennant({ player }: { player: number }) {
  const shape = "M-3 14V-15L-23-7-3 1";
  return (
    <g transform={player ? "scale(-1 1)" : undefined}>
      <Line d={shape} colour="#fff" width={5} />
      <path d={shape} fill={`var(--rider-${player})`} stroke-width="2" />
    </g>
  );
}

/** The star over the Current Winning Position, or a pennant. It hops from head to head. */
export function Marker({ riders, position, turned, player }: MarkerProps) {
  const count = riders.length;
  const index = useGlide(position - 1, count);
  const { x, y, scale, side } = placeAt(index - turned, count);
  const between = wrap(index, 1);
  const [left = 0, right = 0] = [Math.floor(index), Math.ceil(index)].map((at) => {
    const rider = riders[wrap(at, count)];
    return rider && heightOf(rider);
  });
  const height = mix(left, right, between) * scale;
  const hop = 22 * Math.sin(between * Math.PI);
  // The star steps aside where another rider's number is straight above: at the sides of a full
  // carousel, and over a tall rider at the front.
  const atSide = clamp(
    Math.min(count - 4, Math.abs(side) * 5 - 2.8, (y - CENTRE.y + 40) / 30),
    0,
    1,
  );
  const atFront = clamp((height - 100) / 10, 0, 1);
  const aside = atSide ? -Math.sign(side) * atSide : -atFront;
  const starX = x + (28 * scale + 6) * aside;
  const starY = y - height - hop - 9 + 24 * Math.abs(aside);
  const transform = `translate(${starX} ${starY}) scale(${0.4 + 0.6 * scale})`;
  if (player !== undefined) {
    return (
      <g class="ride-pennant" transform={`${transform} scale(1.25)`}>
        <Pennant player={player} />
      </g>
    );
  }
  return (
    <g class="ride-marker" transform={transform}>
      <g transform={`rotate(${between * 144}) scale(1.35)`}>
        <Line d={STAR} colour="#fff" width={4} />
        <path d={STAR} fill={GOLD} stroke-width="1.2" />
      </g>
      <Line d="M-4-2.5-2-3 0-7" colour="#fff" />
    </g>
  );
}

/** A ring on its way from the dispenser to the hand at `to`. */
export function FlyingRing({ metal, to, scale }: { metal: Metal; to: Point; scale: number }) {
  const start = {
    "--from-x": `${DISPENSER_TIP.x - to.x}px`,
    "--from-y": `${DISPENSER_TIP.y - to.y}px`,
  };
  return (
    <g transform={`translate(${to.x} ${to.y})`}>
      <g class="ride-flying" style={start}>
        <g transform={`scale(${scale})`}>
          <MetalRing metal={metal} />
        </g>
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
          <MetalRing metal="silver" />
          <Line d="M-11 11 11-11" colour={CHERRY} width={4} />
        </g>
      </g>
    </g>
  );
}
