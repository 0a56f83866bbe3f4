import { Picture } from "./Picture";
import { CHERRY, GOLD, Line, PLUM } from "./shapes";

const COLOURS = [GOLD, "#19b3a2", CHERRY];

/** One band, or a stretch of it, above the emblem's centre. Its colour overruns its outline, to blend in. */
function Band({ d, colour, turn }: { d: string; colour: string; turn: number }) {
  return (
    <g transform={`rotate(${turn * 120})`} stroke-linecap="butt">
      <Line d={d} colour={PLUM} width={8.4} />
      <g stroke-linecap="round">
        <Line d={d} colour={colour} width={5.4} />
      </g>
    </g>
  );
}

/** Three rings, each lying over the next and under the one before. */
export function Logo({ class: name }: { class?: string }) {
  const bands = (d: string) =>
    COLOURS.map((colour, turn) => <Band key={colour} d={d} colour={colour} turn={turn} />);
  return (
    <Picture viewBox="-32 -34.5 64 64" class={name}>
      {bands("M0-28a18 18 0 0 0 0 36 18 18 0 0 0 0-36Z")}
      {bands("M16.8-16.45A18 18 0 0 1 17.02-4.14")}
      {bands("M-3.43 7.67A18 18 0 0 1-13.99 1.33")}
      {[0, 120, 240].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} opacity=".85">
          <Line d="M-13-23A18 18 0 0 1-3-28.2" colour="#fff" width={1.7} />
        </g>
      ))}
    </Picture>
  );
}
