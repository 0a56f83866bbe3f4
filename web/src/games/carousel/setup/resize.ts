/** Adjusts a set-up's places and limit when the carousel's size changes. */

export type Places = [number, number];

/** Fits two places onto a carousel of this size, moving the second as little as possible. */
export function placesOn(size: number, places: Places, allowAdjacent = false): Places {
  const [first, second] = [Math.min(places[0], size), Math.min(places[1], size)];
  const gap = (place: number) => Math.min(Math.abs(place - first), size - Math.abs(place - first));
  const widest = Math.floor(size / 2);
  const least = Math.min(allowAdjacent ? 1 : 2, widest);
  const open = Array.from({ length: size }, (_, index) => index + 1)
    .filter((place) => gap(place) >= least)
    .sort((a, b) => Math.abs(a - second) - Math.abs(b - second));
  return [first, open[0] ?? second];
}

export interface Length {
  positions: number;
  rings: number;
  rotations?: number | null;
}

export function endsBeforeGold({ positions, rings, rotations }: Length): boolean {
  return !!rotations && rotations * positions < rings;
}
