/** Colours and shapes that the pictures under Learn and Teach share. */

import { CHERRY, Line } from "./shapes";

export const PAPER = "#fffdf6";
export const BRIGHT_TEAL = "#1fa79a";

export function Book() {
  return (
    <>
      <path d="M-26-13v33h52v-33z" fill={CHERRY} />
      <path d="M0-13q-10-7-22-4v32q12-3 22 3 10-6 22-3v-32q-12-3-22 4v31" fill={PAPER} />
      <Line d="M6-6h11M6 1h11M6 8h8" colour={BRIGHT_TEAL} width={2.5} />
    </>
  );
}
