import { CHERRY, GOLD, Line } from "../../ui/art/shapes";
import { Book, BRIGHT_TEAL, PAPER, WOOD } from "../../ui/art/tileShapes";
import { Ring } from "./art/Ring";

function SmallRing({ ring, at }: { ring: string; at: string }) {
  return (
    <g transform={at} stroke="none">
      <Ring ring={ring} loose />
    </g>
  );
}

export const TILE_PICTURES = {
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
      <path d="M-21-12h12a7.5 7.5 0 1 1 10 0h12v12a7.5 7.5 0 1 1 0 10v12h-34z" fill={BRIGHT_TEAL} />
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
};
