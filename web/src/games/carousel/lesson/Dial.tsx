import { useRef } from "preact/hooks";
import { animalAt } from "../../../ui/art/animals";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, Line, PLUM, SILVER } from "../../../ui/art/shapes";
import { mix, TAU, wrap } from "../art/orbit";

const NUMBERS_AT = 112;
const BEADS_TO = 86;

interface Props {
  places: number;
  /** How many steps the hand has gone, from the top. */
  steps: number;
  maxSteps: number;
  /** Whether the places are riders, and not hours. */
  riders: boolean;
  onTurn: (steps: number) => void;
}

/** A face with a hand to drag. Each step leaves a bead, on a spiral that lines the rotations up. */
export function Dial({ places, steps, maxSteps, riders, onTurn }: Props) {
  const dragging = useRef(false);
  const at = (step: number, radius: number) =>
    `${radius * Math.sin((TAU * step) / places)} ${-radius * Math.cos((TAU * step) / places)}`;
  // The first rotation needs room for all its beads.
  const beadsFrom = Math.max(17, 2.8 * places);
  const onSpiral = (step: number) => at(step, mix(beadsFrom, BEADS_TO, step / maxSteps));
  const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
  const fine = Math.ceil(48 / places);

  function follow({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const angle = Math.atan2(clientX - left - width / 2, top + height / 2 - clientY);
    const nearestWay = wrap((angle / TAU) * places - steps + places / 2, places) - places / 2;
    if (dragging.current) onTurn(steps + Math.round(nearestWay));
  }

  function grab(event: PointerEvent) {
    dragging.current = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
  }

  return (
    <div
      class="lesson-dial"
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        dragging.current = false;
      }}
    >
      <Picture viewBox="-140 -140 280 280">
        <circle r="137" fill={CHERRY} />
        <circle r="133" fill="none" stroke={GOLD} stroke-width="4" stroke-dasharray="0 17.4" />
        <circle r="129" fill={CREAM} />
        <g class="lesson-hand" style={{ rotate: `${(360 * steps) / places}deg` }}>
          <path d="M-6 8-3-92H3L6 8Z" fill={CHERRY} />
          <circle cy={-NUMBERS_AT} r={riders ? 25 : 17} fill={GOLD} />
        </g>
        <Line
          d={`M${onSpiral(0)}L${upTo(steps * fine)
            .map((part) => onSpiral(part / fine))
            .join(" ")}`}
          colour="#d9b77e"
          width={3}
        />
        {upTo(steps).map((step) => (
          <g key={step} transform={`translate(${onSpiral(step)})`}>
            <circle r="8.5" fill={step === steps ? GOLD : SILVER} stroke-width="1" />
            <text y="3.7" font-size="10.5">
              {step}
            </text>
          </g>
        ))}
        <circle r="9" fill={GOLD} />
        {upTo(places).map((place) => {
          const { Head, fur } = animalAt(place - 1);
          return (
            <g key={place} transform={`translate(${at(place, NUMBERS_AT)})`}>
              {riders ? (
                <>
                  <g fill={fur} transform="translate(0 -3) scale(.72)">
                    <Head />
                  </g>
                  <circle cx="17" cy="11" r="10" fill={PLUM} stroke={CREAM} />
                  <text x="17" y="16" font-size="14" class="lesson-seat">
                    {place}
                  </text>
                </>
              ) : (
                <text y="7.5" font-size="22">
                  {place}
                </text>
              )}
            </g>
          );
        })}
      </Picture>
    </div>
  );
}
