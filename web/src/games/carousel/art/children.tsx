import { CHERRY, CREAM, GOLD, Line, Mirror, PLUM, STAR, TEAL } from "../../../ui/art/shapes";
import { Face, type Person } from "./people";

function CurlyChild({ skin }: { skin: string }) {
  return (
    <>
      <Face skin={skin} />
      <path
        d="M-15-1a5 5 0 0 1-1-10 6 6 0 0 1 8-7 7 7 0 0 1 11-1 6 6 0 0 1 10 4 7 7 0 0 1 2 14q-4-2-4-6a5 5 0 0 1-7-1 5 5 0 0 1-8 0 5 5 0 0 1-7 1q0 4-4 6Z"
        fill="#5a3526"
      />
    </>
  );
}

function MopChild({ skin }: { skin: string }) {
  return (
    <>
      <path d="M-17 9C-24-26 24-26 17 9Z" fill="#f2b23c" />
      <Face skin={skin} />
      <path d="M-16 0C-19-24 19-24 16 0Q8-2 5-9-3-1-16 0ZM0-18q0-6 6-5" fill="#f2b23c" />
    </>
  );
}

function Pirate({ skin }: { skin: string }) {
  return (
    <>
      <path d="M-14-6Q-27-6-24 6-17 3-14-6Z" fill={CHERRY} />
      <Face skin={skin} />
      <Line d="M-6-7 15 3" width={1.2} />
      <ellipse cx="6" cy="1" rx="4.2" ry="4" fill={PLUM} />
      <path d="M-15-4Q0-9 15-4L13-11H-13Z" fill={CHERRY} />
      <path d="M-23-11Q-13-14-11-22 0-31 11-22 13-14 23-11 0-6-23-11Z" fill="#40354f" />
      <Line d="M-4-22 4-14M4-22-4-14" colour={CREAM} width={2.2} />
    </>
  );
}

function Queen({ skin }: { skin: string }) {
  return (
    <>
      <Mirror>
        <circle cx="17" cy="-9" r="8" fill="#33202c" />
      </Mirror>
      <Face skin={skin} />
      <path d="M-15-2C-17-22 17-22 15-2Q5-5 0-10-5-5-15-2Z" fill="#33202c" />
      <path d="M-10-14-12-27-5-21 0-29 5-21 12-27 10-14Q0-17-10-14Z" fill={GOLD} />
      <circle cy="-20" r="1.9" fill={CHERRY} stroke="none" />
    </>
  );
}

function Astronaut({ skin }: { skin: string }) {
  return (
    <>
      <Line d="M11-17 16-26" />
      <circle cx="16" cy="-26" r="2.6" fill={CHERRY} />
      <circle r="20" fill="#f4f6fb" />
      <Face skin={skin} />
      <path d="M-14-5C-11-19 11-19 14-5Q0-10-14-5Z" fill="#2b2433" />
      <circle r="15.5" fill="#8fd8ff2e" stroke="#4aa3d8" stroke-width="2" />
      <Mirror>
        <rect x="17" y="-5" width="6" height="11" rx="2.5" fill="#f08a3c" />
      </Mirror>
    </>
  );
}

function Knight({ skin }: { skin: string }) {
  return (
    <>
      <path d="M1-18C4-34-16-34-21-19Q-10-24-5-16Z" fill={CHERRY} />
      <Face skin={skin} />
      <g fill="var(--silver)">
        <path d="M-18 10C-24-30 24-30 18 10L13 12V-5H-13V12Z" />
        <path d="M-17-5Q0-10 17-5L15-13Q0-18-15-13Z" fill="#a7b2c2" />
      </g>
      <Line d="M-8-13v3M-3-14v3.5M3-14v3.5M8-13v3" width={1.2} />
    </>
  );
}

function Ranger({ skin }: { skin: string }) {
  return (
    <>
      <Mirror>
        <path d="M13-8Q22 0 21 13L24 20H15L17 13Q12 8 13-8Z" fill="#d9572b" />
        <Line d="M17 13h4" colour={TEAL} width={3} />
      </Mirror>
      <Face skin={skin} />
      <g fill="#c98a52">
        <path d="M-12-11-9-26Q-4-28 0-24 4-28 9-26L12-11Z" />
        <path d="M-26-16Q0-9 26-16C20-2-20-2-26-16Z" />
      </g>
      <path d={STAR} transform="translate(0 -18) scale(.42)" fill={GOLD} stroke="none" />
    </>
  );
}

function Dragon({ skin }: { skin: string }) {
  return (
    <>
      <path d="M-6-18 0-29 6-18Z" fill="#f08a3c" />
      <Mirror>
        <path d="M8-17Q15-20 17-27 21-17 15-11Z" fill={CREAM} />
      </Mirror>
      <circle cy="-1" r="19.5" fill="#4bb462" />
      <Face skin={skin} />
      <path d="M-12-8-9-3-6-8-3-4 0-9 3-4 6-8 9-3 12-8Z" fill="#fff" stroke-width="1" />
      <path d="M-16-6C-13-23 13-23 16-6Q0-11-16-6Z" fill="#4bb462" />
      <Line d="M-4-14h.1M4-14h.1" width={2.4} />
    </>
  );
}

/** The riders that a child can choose. A member's `look` is an index into this list. */
export const CHILDREN = [
  { Head: CurlyChild, skin: "#c98a5b", top: 22, ground: "#ffc233" },
  { Head: MopChild, skin: "#ffd9b8", top: 22, ground: "#159c8e" },
  { Head: Pirate, skin: "#f0bf94", top: 26, ground: "#9bdcf2" },
  { Head: Queen, skin: "#a86c44", top: 28, ground: "#f58fb4" },
  { Head: Astronaut, skin: "#e9b888", top: 26, ground: "#3f74d8" },
  { Head: Knight, skin: "#b97a50", top: 28, ground: "#c3e26e" },
  { Head: Ranger, skin: "#ffd9b8", top: 26, ground: "#a583d6" },
  { Head: Dragon, skin: "#f7cfae", top: 28, ground: "#ff9a47" },
] as const;

export function childOf(look: number): Person & { ground: string } {
  return CHILDREN[look] ?? CHILDREN[0];
}
