import { useLayoutEffect, useState } from "preact/hooks";
import { Arrow } from "../art/Arrow";
import type { Size } from "../art/geometry";
import { destination, type Pass, source, stackOn } from "../hands";
import type { ScreenSpot } from "../passing/Flights";
import type { Passing } from "../passing/Passing";

const COLOURS = { plain: undefined, slip: "#ff5a52", best: "#3fe0b8" };

export interface MarkedPass {
  pass: Pass;
  tone: keyof typeof COLOURS;
}

/** An arrow from where a ring was to just short of where it is now. */
export function LastPass(props: MarkedPass & { passing: Passing; space: Size }) {
  const { pass, passing, space } = props;
  const hands = passing.hands.value;
  const [[from, to], setEnds] = useState<(ScreenSpot | undefined)[]>([]);
  useLayoutEffect(() => {
    setEnds([
      passing.flights.spot(source(pass), stackOn(hands, source(pass)).length + 1),
      passing.flights.spot(destination(pass), stackOn(hands, destination(pass)).length),
    ]);
  }, [hands, space]);
  if (!from || !to) return null;
  const short = (0.6 * to.size) / Math.hypot(to.x - from.x, to.y - from.y);
  const tip = { x: to.x + (from.x - to.x) * short, y: to.y + (from.y - to.y) * short };
  const width = Math.max(3, to.size / 7);
  return (
    <svg aria-hidden="true" class="board-arrow">
      <Arrow from={from} to={tip} bend={0.12} width={width} colour={COLOURS[props.tone]} />
    </svg>
  );
}
