import { CirclePicture } from "./Picture";
import { CHERRY, CREAM, Eyes, GOLD, Line, Mirror, PLUM, SILVER, STAR, Tube } from "./shapes";

function Novice() {
  return (
    <>
      <Line d="M0-15c-7-2 6-4 0-6q-2-2 3-3" />
      <circle cx="5" cy="-25" r="3" fill={CHERRY} />
      <circle cy="1" r="17" />
      <circle cx="-7" cy="-2" r="6.5" fill="#fff" />
      <circle cx="7.5" cy="-2" r="4.5" fill="#fff" />
      <Eyes x={6.8} y={-2} />
      <path d="M-5 8H5C4 15-4 15-5 8Z" fill={CHERRY} />
    </>
  );
}

function Steady() {
  return (
    <>
      <path d="M-5-15c0-12 10-12 10 0" fill={CHERRY} />
      <rect x="-17" y="-15" width="34" height="32" rx="6" />
      <Mirror>
        <circle cx="7.5" cy="-3" r="5.5" fill={CREAM} />
        <Line d="M13-11h.1M13 13h.1" />
      </Mirror>
      <Eyes x={7.5} y={-3} />
      <path d="M-9 6H9Q9 13 4 13H-4Q-9 13-9 6ZM-3 6v7M3 6v7" fill="#fff" />
    </>
  );
}

function Expert() {
  return (
    <>
      <Line d="M0-17v-4" />
      <path d={STAR} transform="translate(0 -24) scale(.65)" fill={GOLD} stroke-width="2" />
      <path d="M-17-2C-17-22 17-22 17-2V10L9 18H-9L-17 10Z" />
      <rect x="-14" y="-7" width="28" height="12" rx="6" fill={PLUM} />
      <Line d="M-10 1q3-6 6 0M4 1q3-6 6 0" colour="#6ff5dc" width={2.2} />
      <Line d="M-6 10q6 5 12 0M-5-12H5" />
    </>
  );
}

const BOTS = {
  novice: { Head: Novice, tin: "#9fdcc0" },
  steady: { Head: Steady, tin: "#a9c4ea" },
  expert: { Head: Expert, tin: GOLD },
};

const GROUNDS = [
  "#f7b733",
  "#7cc8f0",
  "#f0836a",
  "#5b3d8f",
  "#8fd16f",
  "#f59ac4",
  "#1fa79a",
  "#fff0c9",
  "#3d5fc4",
];

interface Props {
  skill: keyof typeof BOTS;
  index?: number;
  class?: string;
}

export function BotAvatar({ skill, index = 2, class: name }: Props) {
  const { Head, tin } = BOTS[skill];
  const ground = GROUNDS[index % GROUNDS.length] as string;
  return (
    <CirclePicture ground={ground} class={name}>
      <g transform="translate(-2 1)" fill={tin}>
        <Tube d="M-19 1H24" colour={SILVER} width={3.5} />
        <path d="M24 1C16-12 36-12 28 1 36 14 16 14 24 1Z" fill={GOLD} />
        <Line d="M26-5h.1M26 7h.1" width={2.6} />
        <path d="M-6 15H6v8H-6Z" fill={SILVER} />
        <rect x="-16" y="22" width="32" height="16" rx="6" />
        <Head />
      </g>
    </CirclePicture>
  );
}
