/** Scenery beside the map's road. Each stands on the origin, and is about 50 units tall. */

import { CHERRY, CREAM, GOLD, Line, PINK, Tube } from "../../../ui/art/shapes";

const BLUE = "#3f74d8";
const GREEN = "#3d9a45";
const BALLOONS = [
  [-10, -34, BLUE],
  [10, -35, GOLD],
  [0, -43, CHERRY],
] as const;

function Tent() {
  return (
    <>
      <Line d="M0-38v-13" />
      <path d="M0-51l11 4-11 4z" fill={GOLD} />
      <path d="M-19-20h38l2 20h-42z" fill={CREAM} />
      <path d="M-8 0Q-1-8 0-18 1-8 8 0z" fill="#55305e" />
      <path d="M-23-20Q-8-27 0-40 8-27 23-20z" fill={CHERRY} />
      <path d="M-8-20 0-40 8-20z" fill={CREAM} />
    </>
  );
}

function Balloons() {
  return (
    <>
      {BALLOONS.map(([x, y, colour]) => (
        <g key={colour}>
          <Line d={`M0 0Q0-14 ${x} ${y + 10}`} colour="var(--ink-soft)" width={1} />
          <ellipse cx={x} cy={y} rx="8.5" ry="10" fill={colour} />
          <Line d={`M${x - 5} ${y - 2}q0-4 3-5`} colour="#fff" />
        </g>
      ))}
    </>
  );
}

function BigWheel() {
  return (
    <g transform="translate(0 -29)">
      <Line d="M0-19v38M-16-10l32 20M16-10l-32 20" colour="var(--ink-soft)" width={1.2} />
      <circle r="19" fill="none" stroke={CHERRY} stroke-width="2.5" />
      <Tube d="M-11 28 0 0l11 28" colour={CREAM} width={2} />
      {[GOLD, BLUE, PINK, GOLD, BLUE, PINK].map((colour, index) => {
        const angle = (index * Math.PI) / 3;
        const at = `${19 * Math.sin(angle) - 5} ${-19 * Math.cos(angle) - 1}`;
        return <path key={index} d={`M${at}h10a5 6 0 0 1-10 0z`} fill={colour} />;
      })}
      <circle r="3" fill={GOLD} />
    </g>
  );
}

function Tree() {
  return (
    <>
      <Tube d="M0-2v-16" colour="var(--wood)" width={5} />
      <path d="M-10-15a9 9 0 0 1-4-17 14 14 0 0 1 28 0 9 9 0 0 1-4 17z" fill={GREEN} />
      <Line d="M-6-33h.1M7-28h.1M-8-22h.1" colour={GOLD} width={4.5} />
    </>
  );
}

function IceCream() {
  return (
    <>
      <path d="M-9-24 0 0l9-24z" fill="#f0b866" />
      <circle cy="-37" r="8" fill={CREAM} />
      <path d="M-10-23a10.5 10.5 0 1 1 20 0q-3 3-5 0-5 5-9 0-3 3-6 0z" fill={PINK} />
      <circle cy="-47" r="3" fill={CHERRY} />
    </>
  );
}

const DECORATIONS = [Tent, Tree, Balloons, BigWheel, IceCream];

export function Decoration({ kind }: { kind: number }) {
  const Drawing = DECORATIONS[kind % DECORATIONS.length] ?? Tent;
  return (
    <>
      <ellipse rx="17" ry="3.5" fill="var(--shadow)" stroke="none" />
      <Drawing />
    </>
  );
}
