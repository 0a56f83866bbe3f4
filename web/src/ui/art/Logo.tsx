import { Picture } from "./Picture";
import { CHERRY, GOLD, Line, PLUM } from "./shapes";

const COLOURS = [GOLD, "#19b3a2", CHERRY];

/** One band, or a stretch of it, above the emblem's centre. Square ends let a stretch blend in. */
function Band({ d, colour, turn }: { d: string; colour: string; turn: number }) {
  return (
    <g transform={`rotate(${turn * 120})`} stroke-linecap="butt">
      <Line d={d} colour={PLUM} width={9.4} />
      <g stroke-linecap="square">
        <Line d={d} colour={colour} width={6} />
      </g>
    </g>
  );
}

/** Three rings, each lying over the next and under the one before. */
export function Logo({ class: name }: { class?: string }) {
  const bands = (d: string) =>
    COLOURS.map((colour, turn) => <Band key={colour} d={d} colour={colour} turn={turn} />);
  return (
    <Picture viewBox="-32 -35 64 64" class={name}>
      {bands("M0-27a15 15 0 0 0 0 30 15 15 0 0 0 0-30")}
      {bands("M14.5-15.9A15 15 0 0 1 11.5-2.4")}
      {bands("M3.9 2.5A15 15 0 0 1-9.6-.5")}
      {[0, 120, 240].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} opacity=".85">
          <Line d="M-11-22.5A15 15 0 0 1-2-27" colour="#fff" width={2} />
        </g>
      ))}
    </Picture>
  );
}
