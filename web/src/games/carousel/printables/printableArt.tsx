/** A picture for each document, 64 units across. */

import { CHERRY, CREAM, GOLD, Line, PLUM, TEAL } from "../../../ui/art/shapes";

function ExplorerLayout() {
  return <rect x="-17" y="-22" width="34" height="44" rx="3" fill={CREAM} />;
}

export const PRINTABLE_ART = {
  worksheet: () => (
    <>
      <ExplorerLayout />
      <path d="M-11-7 0-16 11-7Z" fill={CHERRY} />
      <Line d="M-8-7V3M8-7V3M0-7V3M-11 3h22M-11 10h12M-11 16h8" />
      <path d="M7 21 9 13 22-2l5 4-13 16Z" fill={GOLD} />
    </>
  ),
  kit: () => (
    <>
      <circle cy="-3" r="20" fill={CREAM} stroke-dasharray="4 4" />
      <circle cy="-3" r="14" fill={GOLD} />
      <path d="M0-3v-14A14 14 0 0 1 14-3ZM0-3v14A14 14 0 0 1-14-3Z" fill={CHERRY} />
      <Line d="M-8 21 21 12M-8 14l29 8" colour={PLUM} width={3} />
      <circle cx="-12" cy="12" r="4" fill={TEAL} />
      <circle cx="-12" cy="23" r="4" fill={TEAL} />
    </>
  ),
  guide: () => (
    <>
      <ExplorerLayout />
      <Line d="M-11-14h22M-11-7h22M-11 0h9M-11 7h6" colour={TEAL} width={2.5} />
      <circle cx="12" cy="11" r="12" fill={CREAM} />
      <path d="M12 11V-1A12 12 0 1 1 0 11Z" fill={GOLD} />
    </>
  ),
};
