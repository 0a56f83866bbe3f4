import { useMemo } from "preact/hooks";
import { MetalRing } from "../../../ui/art/MetalRing";
import { childOf } from "./children";
import type { Place } from "./orbit";
import { WIZARDS } from "./people";
import { Rays } from "./Rays";
import type { Rider } from "./rider";
import {
  HORSEMAN_GRIP,
  HORSEMAN_HEAD,
  Horseman,
  TAKER_GRIP,
  TAKER_HEIGHT,
  TakerFigure,
} from "./riderFigures";

export function personOf({ player, wizard, look }: Rider) {
  return wizard ? WIZARDS[wizard] : childOf(look ?? player ?? 0);
}

export function heightOf(rider: Rider): number {
  return rider.player === null ? TAKER_HEIGHT : HORSEMAN_HEAD + personOf(rider).top;
}

export function gripOf({ player }: Rider) {
  return player === null ? TAKER_GRIP : HORSEMAN_GRIP;
}

interface Props {
  rider: Rider;
  place: Place;
  /** Which animal is drawn for a Taker. */
  kind: number;
  lift: number;
  reaching: boolean;
  won: boolean;
}

/** One rider, at its place on the platform. */
export function Mount({ rider, place, kind, lift, reaching, won }: Props) {
  const { player } = rider;
  const person = personOf(rider);
  // The figure is the bulk of the drawing, and stays the same from frame to frame.
  const figure = useMemo(
    () =>
      player === null ? (
        <TakerFigure kind={kind} reaching={reaching} />
      ) : (
        <Horseman person={person} player={player} reaching={reaching} />
      ),
    [player, person, kind, reaching],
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
            <MetalRing metal="gold" />
          </g>
        </g>
      )}
      {figure}
    </g>
  );
}
