import { useLayoutEffect, useRef } from "preact/hooks";
import { RingIcon } from "../art/RingIcon";
import type { Flight, Flights, ScreenSpot } from "./Flights";
import type { Passing } from "./Passing";
import "./RingsInAir.css";

const PICTURE_PX = 48;

function transformAt({ x, y, size }: ScreenSpot): string {
  return `translate(${x}px, ${y}px) scale(${size / PICTURE_PX})`;
}

function Flying({ flight, flights }: { flight: Flight; flights: Flights }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { from, to } = flight;
    const duration = Math.min(120 + Math.hypot(to.x - from.x, to.y - from.y) * 0.6, 320);
    const frames = { transform: [transformAt(from), transformAt(to)] };
    const land = () => flights.land(flight);
    element.current
      ?.animate(frames, { duration, easing: "ease-out", fill: "forwards" })
      .finished.then(land, land);
  }, [flight, flights]);
  return (
    <div ref={element} class="ring-in-air" data-flying={flight.ring}>
      <RingIcon ring={flight.ring} />
    </div>
  );
}

export function RingsInAir({ passing }: { passing: Passing }) {
  const { flights, held } = passing;
  const dragged = passing.draggedSpot();
  return (
    <div>
      {flights.inAir.value.map((flight) => (
        <Flying key={flight.id} flight={flight} flights={flights} />
      ))}
      {dragged && held.value && (
        <div
          class="ring-in-air"
          data-flying={held.value.ring}
          style={{ transform: transformAt(dragged) }}
        >
          <RingIcon ring={held.value.ring} />
        </div>
      )}
    </div>
  );
}
