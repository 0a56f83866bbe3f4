import { CHERRY, GOLD } from "../../../ui/art/shapes";

export function RingmasterHat() {
  return (
    <>
      <path d="M-13 13-16-18Q0-24 16-18L13 13Z" fill={CHERRY} />
      <path d="M-14 3Q0 7 14 3L13 13H-13Z" fill={GOLD} />
      <path d="M-25 9Q0 16 25 9C22 24-22 24-25 9Z" fill="#6b4a86" />
      <circle cy="-8" r="5.5" fill="none" stroke={GOLD} stroke-width="3" />
    </>
  );
}
