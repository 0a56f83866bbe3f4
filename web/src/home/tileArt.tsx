/** A picture for each page on the shelves, 64 units across. */

import { Ring } from "../fringers/art/Ring";
import { CHERRY, GOLD, Line, STAR, Tube } from "../ui/art/shapes";

const PAPER = "#fffdf6";
const TEAL = "#1fa79a";
const WOOD = "#c98a52";

function SmallRing({ ring, at }: { ring: string; at: string }) {
  return (
    <g transform={at} stroke="none">
      <Ring ring={ring} loose />
    </g>
  );
}

function Book() {
  return (
    <>
      <path d="M-26-13v33h52v-33z" fill={CHERRY} />
      <path d="M0-13q-10-7-22-4v32q12-3 22 3 10-6 22-3v-32q-12-3-22 4v31" fill={PAPER} />
      <Line d="M6-6h11M6 1h11M6 8h8" colour={TEAL} width={2.5} />
    </>
  );
}

export const TILE_ART = {
  "fringers/tutorial": () => (
    <>
      <rect x="-25" y="-6" width="17" height="44" rx="8.5" fill="#f6c9a0" />
      <Line d="M12-2Q8-24-14-16m5-6-6 6 7 4" colour={CHERRY} width={3} />
      <SmallRing ring="R" at="translate(12 11) rotate(14) scale(.62)" />
    </>
  ),
  "fringers/rules": () => (
    <>
      <Book />
      <SmallRing ring="Y" at="translate(-11 0) scale(.38)" />
    </>
  ),
  "fringers/puzzle": () => (
    <>
      <path d="M-21-12h12a7.5 7.5 0 1 1 10 0h12v12a7.5 7.5 0 1 1 0 10v12h-34z" fill={TEAL} />
      <SmallRing ring="Y" at="translate(-4 6) scale(.5)" />
    </>
  ),
  "fringers/daily": () => (
    <>
      <rect x="-19" y="-18" width="38" height="39" rx="4" fill={PAPER} />
      <path d="M-19-8v-6a4 4 0 0 1 4-4h30a4 4 0 0 1 4 4v6z" fill={CHERRY} />
      <Line d="M-9-23v8M9-23v8" colour="var(--plum)" width={3.5} />
      <SmallRing ring="P" at="translate(0 7) scale(.55)" />
    </>
  ),
  "fringers/box": () => (
    <>
      <SmallRing ring="T" at="translate(-10 -10) rotate(-18) scale(.5)" />
      <SmallRing ring="R" at="translate(10 -12) rotate(16) scale(.5)" />
      <path d="M-19-4h38v25h-38z" fill={WOOD} />
      <path d="M-19-4l-8 9h21l6-9 6 9h21l-8-9z" fill={GOLD} />
    </>
  ),
  "fringers/replay": () => (
    <>
      <rect x="-24" y="-17" width="48" height="34" rx="5" fill="#6b4a86" />
      <Line d="M-18-12h.1M-18 0h.1M-18 12h.1M18-12h.1M18 0h.1M18 12h.1" colour={PAPER} width={4} />
      <path d="M-7-10 10 0-7 10z" fill={GOLD} />
    </>
  ),
  "carousel/lesson": () => (
    <>
      <circle r="22" fill={CHERRY} />
      <circle r="17" fill={PAPER} />
      <Line d="M0-13h.1M13 0h.1M0 13h.1M-13 0h.1" colour={TEAL} width={3.5} />
      <Line d="M-5-6 0 0l8-8" width={3} />
    </>
  ),
  "carousel/rules": () => (
    <>
      <Book />
      <path d={STAR} transform="translate(-11 0) scale(.8)" fill={GOLD} />
    </>
  ),
  "carousel/path": () => (
    <>
      <Tube d="M-20 19H10a8 8 0 0 0 0-16H-10a8 8 0 0 1 0-16H8" colour={PAPER} width={7} />
      <Line d="M-12 19h.1M8 19h.1M0 3h.1M-9-13h.1" colour={CHERRY} width={5} />
      <path d={STAR} transform="translate(12 -15)" fill={GOLD} />
    </>
  ),
  "carousel/ringmaster": () => (
    <>
      <path d="M-13 13-16-18Q0-24 16-18L13 13Z" fill={CHERRY} />
      <path d="M-14 3Q0 7 14 3L13 13H-13Z" fill={GOLD} />
      <path d="M-25 9Q0 16 25 9C22 24-22 24-25 9Z" fill="#6b4a86" />
      <circle cy="-8" r="5.5" fill="none" stroke={GOLD} stroke-width="3" />
    </>
  ),
  "carousel/explorer": () => (
    <>
      <Tube d="M8 8 19 19" colour={CHERRY} width={6} />
      <circle cx="-5" cy="-5" r="18" fill={WOOD} />
      <circle cx="-5" cy="-5" r="14" fill={PAPER} />
      <path d={STAR} transform="translate(-5 -4.5)" fill={GOLD} />
    </>
  ),
  "carousel/questions": () => (
    <>
      <Tube d="M-11-10C-11-25 12-25 12-10 12-2 0-2 0 6" colour={CHERRY} width={6} />
      <circle cy="19" r="7" fill={GOLD} />
      <circle cy="19" r="2.6" fill={PAPER} />
    </>
  ),
  "carousel/print": () => (
    <>
      <path d="M-13-22h26v16h-26z" fill={PAPER} />
      <rect x="-23" y="-11" width="46" height="22" rx="5" fill={CHERRY} />
      <path d="M-14 0h28v24h-28z" fill={PAPER} />
      <circle cy="12" r="7.5" fill={GOLD} />
      <circle cy="12" r="3.5" fill={PAPER} />
    </>
  ),
};
