import { CHERRY, GOLD, Line, STAR, Tube } from "../../ui/art/shapes";
import { Book, BRIGHT_TEAL, PAPER, WOOD } from "../../ui/art/tileShapes";

export const TILE_PICTURES = {
  "carousel/lesson": () => (
    <>
      <circle r="22" fill={CHERRY} />
      <circle r="17" fill={PAPER} />
      <Line d="M0-13h.1M13 0h.1M0 13h.1M-13 0h.1" colour={BRIGHT_TEAL} width={3.5} />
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
