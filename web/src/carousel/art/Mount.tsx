import { useMemo } from "preact/hooks";
import { Ring } from "../../ui/art/Ring";
import { HORSEMAN_GRIP, HORSEMAN_HEAD, Horseman, TOY_GRIP, TOY_HEIGHT, Toy } from "./figures";
import type { Place } from "./orbit";
import { CHILDREN, WIZARDS, type Wizard } from "./people";
import { Rays } from "./Rays";
import type { Rider } from "./rider";

function personFor(player: 0 | 1, wizard: Wizard | undefined) {
  return wizard ? WIZARDS[wizard] : CHILDREN[player];
}

export function heightOf({ player, wizard }: Rider): number {
  return player === null ? TOY_HEIGHT : HORSEMAN_HEAD + personFor(player, wizard).top;
}

export function gripOf({ player }: Rider) {
  return player === null ? TOY_GRIP : HORSEMAN_GRIP;
}

interface Props {
  rider: Rider;
  place: Place;
  /** Which animal a Taker is. */
  kind: number;
  lift: number;
  reaching: boolean;
  won: boolean;
}

/** One rider, at its place on the platform. */
export function Mount({ rider, place, kind, lift, reaching, won }: Props) {
  const { player, wizard } = rider;
  // The figure is the bulk of the drawing, and stays the same from frame to frame.
  const figure = useMemo(
    () =>
      player === null ? (
        <Toy kind={kind} reaching={reaching} />
      ) : (
        <Horseman person={personFor(player, wizard)} player={player} reaching={reaching} />
      ),
    [player, wizard, kind, reaching],
  );
  const { x, y, scale } = place;
  const facing = player === null ? 1 : place.facing;
  const grip = gripOf(rider);
  const inHand = `translate(${grip.x} ${grip.y})`;
  return (
    <g transform={`translate(${x} ${y - lift}) scale(${scale * facing} ${scale})`}>
      {won && (
        <g transform={inHand}>
          <g class="ride-rays">
            <Rays />
          </g>
          <g class="ride-prize">
            <Ring metal="gold" />
          </g>
        </g>
      )}
      {figure}
    </g>
  );
}
