const CUFFS = [
  "#2f7fd6",
  "#f07f23",
  "#3d9e4f",
  "#e85d9e",
  "#6a5ad8",
  "#c62f35",
  "#12989a",
  "#e0ac12",
  "#7c8aa0",
  "#9ab92c",
] as const;

const SKINS = [
  { fill: "#f8c9a0", line: "#a8603a" },
  { fill: "#c98d5e", line: "#6f3d1e" },
  { fill: "#fcd9c0", line: "#b26d50" },
  { fill: "#a06a46", line: "#4f2a16" },
  { fill: "#e6b07c", line: "#8d5229" },
] as const;

function forSeat<T>(choices: readonly [T, ...T[]], seat: number): T {
  return choices.at((seat - 1) % choices.length) ?? choices[0];
}

/** The colour of a seat's cuff. Seats count from 1. */
export function seatColour(seat: number): string {
  return forSeat(CUFFS, seat);
}

export function seatSkin(seat: number): { fill: string; line: string } {
  return forSeat<(typeof SKINS)[number]>(SKINS, seat);
}
