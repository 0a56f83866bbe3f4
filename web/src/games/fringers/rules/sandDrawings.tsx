import { Arrow } from "../art/Arrow";
import { placeAt } from "../art/geometry";
import { Hourglass } from "../art/Hourglass";
import { Ring } from "../art/Ring";
import { TimeRings } from "../art/TimeRings";
import { USUAL_SAND_SECONDS } from "../constants.gen";
import { Drawing, Inset } from "./marks";

function Glass({ x, seconds }: { x: number; seconds: number }) {
  return (
    <>
      <Inset x={x} y={0} width={72} height={110}>
        <Hourglass fraction={seconds / USUAL_SAND_SECONDS} running={false} />
      </Inset>
      <text x={x + 36} y="136" font-size="26">
        {seconds} s
      </text>
    </>
  );
}

/** The hourglass before and after a turn. */
export function Turn({ before }: { before: number }) {
  return (
    <Drawing width={200} height={142}>
      <Glass x={0} seconds={before} />
      <Arrow from={{ x: 80, y: 56 }} to={{ x: 120, y: 56 }} bend={0.5} />
      <Glass x={128} seconds={USUAL_SAND_SECONDS - before} />
    </Drawing>
  );
}

export function TimeRow() {
  return (
    <div class="time-row">
      <Hourglass fraction={0} running={false} />
      <TimeRings total={4} spare={4} />
    </div>
  );
}

export function GlitterOnTimer() {
  return (
    <Drawing width={200} height={142}>
      <Inset x={64} y={32} width={72} height={110}>
        <Hourglass fraction={0.3} running={false} />
      </Inset>
      <g transform={placeAt({ x: 100, y: 23, angle: 0, scale: 1.15 })}>
        <Ring ring="*" loose />
      </g>
      <Arrow from={{ x: 180, y: 60 }} to={{ x: 136, y: 20 }} bend={-0.35} />
    </Drawing>
  );
}
