import { Picture } from "../../../ui/art/Picture";
import { Canopy } from "./Canopy";
import "./Carousel.css";
import { FlyingRing, Marker, NoThanks } from "./cues";
import { Dispenser } from "./Dispenser";
import { Label } from "./Label";
import { gripOf, Mount } from "./Mount";
import { CENTRE, placeAt, VIEW_WIDTH } from "./orbit";
import { Platform } from "./Platform";
import { Pole } from "./Pole";
import type { Rider } from "./rider";
import { useGlide } from "./useGlide";

export type { Rider };

interface Props {
  /** `riders[i]` is at position i + 1. */
  riders: readonly Rider[];
  /** The rider at position `turn % riders.length + 1` is at the dispenser. */
  turn: number;
  ringsRemaining: number;
  /** The Current Winning Position. */
  marker?: number | null;
  /** Where each Real Player has put their own marker. */
  guesses?: readonly (number | null)[];
  winner?: number | null;
  /** What the front rider has just done, until the carousel turns on. */
  lastMove?: { position: number; took: boolean } | null;
  class?: string;
}

const BOB = 7;

export function Carousel(props: Props) {
  const { riders, turn, ringsRemaining, marker, winner, lastMove } = props;
  const count = riders.length;
  const turned = useGlide(turn, count);
  const laps = turned / count;
  const farToNear = riders
    .map((rider, index) => ({ rider, position: index + 1, place: placeAt(index - turned, count) }))
    .sort((a, b) => a.place.y - b.place.y);

  const mover = lastMove && riders[lastMove.position - 1];
  const front = placeAt(0, count);
  const grip = mover && gripOf(mover);
  const hand = grip && { x: front.x + grip.x * front.scale, y: front.y + grip.y * front.scale };

  return (
    <Picture viewBox={`0 0 ${VIEW_WIDTH} 384`} class={`ride-art ${props.class ?? ""}`}>
      <g transform={`translate(${CENTRE.x} ${CENTRE.y})`}>
        <Platform laps={laps} boards={count * Math.ceil(8 / count)} ry={110} />
      </g>
      <ellipse
        class="ride-spotlight"
        cx={front.x}
        cy={front.y}
        rx={42 * front.scale}
        ry={15 * front.scale}
      />
      {/* Poles all go behind the riders, so that none crosses a face. */}
      {farToNear.map(({ position, place }) => (
        <Pole key={position} {...place} top={66} />
      ))}
      <g transform={`translate(${CENTRE.x} 0)`}>
        <Canopy laps={laps} />
      </g>
      {farToNear.map(({ rider, position, place }) => (
        <Mount
          key={position}
          rider={rider}
          place={place}
          kind={riders.slice(0, position - 1).filter(({ player }) => player === null).length}
          lift={BOB * Math.sin((turned + position) * Math.PI)}
          reaching={position === winner || (position === lastMove?.position && lastMove.took)}
          won={position === winner}
        />
      ))}
      <Dispenser rings={ringsRemaining} />

      {farToNear.map(({ rider, position }) => (
        <Label
          key={position}
          rider={rider}
          position={position}
          steps={position - 1 - turned}
          positions={count}
          marked={position === (winner ?? marker)}
        />
      ))}
      {props.guesses?.map(
        (position, player) =>
          position && <Marker key={player} {...{ riders, position, turned, player }} />,
      )}
      {marker && !winner && <Marker riders={riders} position={marker} turned={turned} />}
      {hand && (
        <g key={`move ${turn}`}>
          {lastMove.took ? (
            <FlyingRing
              metal={ringsRemaining === 0 ? "gold" : "silver"}
              to={hand}
              scale={front.scale}
            />
          ) : (
            <NoThanks at={hand} />
          )}
        </g>
      )}
    </Picture>
  );
}
