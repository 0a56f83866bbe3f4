/** Hands stand along the edges of the screen, where they can be larger than on a true circle. */

import type { Box, Size } from "../art/geometry";

interface Places {
  /** Clockwise, which is the way that rings go. */
  hands: Box[];
  middle: Box;
}

/** On a wide screen, in shares of its width and height. */
function shares(players: number): Places {
  const [width, height] = [players > 8 ? 1 / 4 : 1 / 3, players > 5 ? 1 / 3 : 1 / 2];
  const at = (x: number, y: number) => ({ x, y, width, height });
  const row = (count: number, y: number) =>
    Array.from({ length: count }, (_, index) => at(0.5 + (index - count / 2) * width, y));
  if (players === 4) {
    const hands = [at(0, height), at(0, 0), at(2 * width, 0), at(2 * width, height)];
    return { hands, middle: at(width, height / 2) };
  }
  const sides = players - 2;
  const above = players > 5 ? Math.ceil(sides / 2) : sides;
  const below = row(sides - above, 2 * height).reverse();
  const hands = [at(0, height), ...row(above, 0), at(1 - width, height), ...below];
  // With no hands below it, the middle stops short of the table's rim.
  const depth = below.length > 0 ? height : 0.34;
  return { hands, middle: { x: width, y: height, width: 1 - 2 * width, height: depth } };
}

/** In pixels. On a tall screen the layout is rotated by a quarter turn. */
export function placesFor(players: number, room: Size): Places {
  const turned = ({ x, y, width, height }: Box) => ({
    x: 1 - y - height,
    y: x,
    width: height,
    height: width,
  });
  const place = (share: Box) => {
    const { x, y, width, height } = room.height > room.width ? turned(share) : share;
    return {
      x: x * room.width,
      y: y * room.height,
      width: width * room.width,
      height: height * room.height,
    };
  };
  const { hands, middle } = shares(players);
  return { hands: hands.map(place), middle: place(middle) };
}
