import { animalAt } from "../../../ui/art/animals";
import { CHERRY, CREAM, GOLD, Line, Mirror, PINK, PLUM, TEAL, Tube } from "../../../ui/art/shapes";
import type { Person } from "./people";
import "./riderFigures.css";

/* Figures stand on the origin and face right. */

/** Where a ring is when a raised hand holds it. */
export const TAKER_GRIP = { x: 33, y: -58 };
export const HORSEMAN_GRIP = { x: 26, y: -82 };

export const TAKER_HEIGHT = 70;
export const HORSEMAN_HEAD = 63;

const BOWS = [CHERRY, TEAL, "#3f74d8"];

/** A Taker: a soft toy in a bow tie. */
export function TakerFigure({ kind, reaching = false }: { kind: number; reaching?: boolean }) {
  const { Head, fur } = animalAt(kind);
  return (
    <g fill={fur}>
      <Tube d="M-10-27-18-18" colour={fur} width={7} />
      <Tube d={reaching ? "M10-25Q24-30 29-45" : "M10-27 18-18"} colour={fur} width={7} />
      <ellipse cy="-18" rx="14" ry="16" />
      <ellipse cy="-15" rx="8" ry="9" fill={CREAM} opacity=".8" stroke="none" />
      <Mirror>
        <ellipse cx="13" cy="-7" rx="7" ry="6.5" />
        <circle cx="13.5" cy="-6.5" r="3" fill={PINK} stroke="none" />
      </Mirror>
      <path d="M0-25-8-29v9L8-29v9Z" fill={BOWS[kind % BOWS.length]} stroke-width="1.1" />
      <g transform="translate(0 -45)">
        <Head />
      </g>
    </g>
  );
}

function Horse({ colour }: { colour: string }) {
  return (
    <>
      <path d="M-22-29C-36-40-41-24-36-17Q-35-12-40-9C-26-7-28-21-22-23Z" fill={colour} />
      <Tube d="M-13-18-13-10-19-4M14-22 27-21 30-14" colour="#e6dcea" width={4.4} />
      <Tube d="M-18-20-22-11-29-6M12-18 22-13 19-5" colour="#fff" width={5} />
      <Line d="M-29-6l-1 .7M19-5l-.4 1M30-14l.4 1M-19-4l-.7 .7" colour={GOLD} width={4.8} />
      <path d="M24-56C12-60 9-52 10-48 4-45 7-40 4-33L20-36Z" fill={colour} />
      <path
        d="M-14-34Q-2-31 9-34 13-46 18-52L19-60 24-54C30-53 33-46 38-41 40-35 33-32 29-36L23-39C26-22 20-14 10-14H-13C-28-14-29-34-14-34Z"
        fill="#fff"
      />
      <Line d="M33-44 28-37M11-34Q15-26 23-26" colour={GOLD} width={2.4} />
      <Line d="M26-47v.6" width={3} />
      <Line d="M35-39h.1" />
      <path d="M-16-34Q-5-31 6-33C8-14-18-14-16-34Z" fill={GOLD} />
    </>
  );
}

interface HorsemanProps {
  person: Person;
  player: 0 | 1;
  reaching?: boolean;
}

/** A Real Player on a carousel horse, both in that player's colour. */
export function Horseman({ person: { Head, skin }, player, reaching = false }: HorsemanProps) {
  const colour = `var(--rider-${player})`;
  const [arm, handX, handY] = reaching
    ? ["M-3-46Q13-50 19-66", 20, -69]
    : ["M-5-45-1-39 6-40", 8, -40];
  return (
    <>
      <Horse colour={colour} />
      <Tube d="M-7-33 0-28-2-21" colour="#54445e" width={5} />
      <Line d="M-2-19h4" colour={PLUM} width={5.5} />
      <path d="M-15-32C-17-56 3-56 1-33Q-7-29-15-32Z" fill={colour} />
      <Tube d={arm} colour={colour} width={4.4} />
      <circle cx={handX} cy={handY} r="3.3" fill={skin} />
      <g transform={`translate(-7 ${-HORSEMAN_HEAD}) scale(.92)`}>
        <Head skin={skin} />
      </g>
    </>
  );
}
