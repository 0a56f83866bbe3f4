import type { ComponentType } from "preact";
import { CHERRY, Cheeks, Eyes, GOLD, Line, Mirror, STAR } from "../../../ui/art/shapes";

export function Face({ skin }: { skin: string }) {
  return (
    <>
      <Mirror>
        <circle cx="15" cy="2" r="3.2" fill={skin} />
      </Mirror>
      <circle r="15" fill={skin} />
      <Cheeks x={9.5} />
      <Eyes x={5.8} y={1} />
      <path d="M-4 7Q0 8 4 7C3 13-3 13-4 7Z" fill="#fff" stroke-width="1.2" />
    </>
  );
}

function Apprentice({ skin }: { skin: string }) {
  return (
    <>
      <Face skin={skin} />
      <path d="M-16-10-19 0-12-5-8-3-5-6 0-3 3-6 8-3 12-5 19 0 16-10Z" fill="#e8662a" />
      <Line d="M-10 5h.1M-8 6.5h.1M10 5h.1M8 6.5h.1" colour="#b5502a" width={1.1} />
      <g transform="rotate(-9)" fill="#3fa552">
        <path d="M-13-12Q-8-34 5-33 15-32 19-23L9-25 13-12Z" />
        <path d="M-21-10Q0-21 21-10 0-6-21-10Z" />
        <path d="M-4-25 2-26 3-20-3-19Z" fill={GOLD} stroke-width="1" />
        <circle cx="19" cy="-22" r="2.6" fill={CHERRY} />
      </g>
    </>
  );
}

function Sorceress({ skin }: { skin: string }) {
  return (
    <>
      <Mirror>
        <path d="M-1-12H16a7 7 0 0 1 5 11 7 7 0 0 1 0 12A7 7 0 0 1 10 18H-1" fill="#4b2d4d" />
      </Mirror>
      <Face skin={skin} />
      <Mirror>
        <circle cx="6.2" cy="1" r="4.8" fill="#fff3" stroke={GOLD} stroke-width="1.3" />
        <circle cx="16" cy="8" r="2.2" fill={GOLD} stroke-width="1" />
      </Mirror>
      <g fill="#9150d0">
        <path d="M-13-12Q-8-26-9-38 6-32 13-12Z" />
        <path d="M-25-9Q0-21 25-9 0-3-25-9Z" />
      </g>
      <path d="M0-27a5 5 0 1 0 4 8 5 5 0 0 1-4-8" fill={GOLD} stroke="none" />
    </>
  );
}

function GrandWizard({ skin }: { skin: string }) {
  return (
    <>
      <path d="M-15-9Q-23 6-20 15H20Q23 6 15-9Z" fill="#e4e2f0" />
      <Face skin={skin} />
      <g fill="#fff">
        <path d="M-15 3Q0 12 15 3C18 20 6 24 2 34-6 28-18 20-15 3Z" />
        <Line d="M-3 14q3 2 6 0" />
        <Mirror>
          <path d="M0 6Q6 4 13 11 4 15 0 9Z" stroke-width="1.1" />
          <path d="M2-4Q7-9 14-2 7-4 2-3Z" stroke-width="1" />
        </Mirror>
      </g>
      <ellipse cy="5" rx="3" ry="2.6" fill="#f2a08a" stroke-width="1.1" />
      <path d="M-15-11Q-6-24 0-39 6-24 15-11Z" fill="#2f49b5" />
      <path d="M-18-7Q0-12 18-7L16-13Q0-18-16-13Z" fill={GOLD} />
      <path d={STAR} transform="translate(0 -22) scale(.5)" fill={GOLD} stroke="none" />
    </>
  );
}

export interface Person {
  /** Drawn round the origin. */
  Head: ComponentType<{ skin: string }>;
  skin: string;
  /** How far the hair or hat reaches above the origin. */
  top: number;
}

export const WIZARDS = {
  1: { Head: Apprentice, skin: "#ffd9b8", top: 33, robe: "#3fa552", ground: "#ffd977" },
  2: { Head: Sorceress, skin: "#b97a50", top: 36, robe: "#9150d0", ground: "#7fd6c8" },
  3: { Head: GrandWizard, skin: "#f7cfae", top: 38, robe: "#2f49b5", ground: "#b8365a" },
} as const;

export type Wizard = keyof typeof WIZARDS;
