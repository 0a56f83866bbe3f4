/** The SVG paths of a bare right hand, built around the fingers of `geometry.ts`. */
import { along, FINGERS, fingerLength } from "./geometry";

const HALF_FINGER = 19;

/** Everything but the fingers. Each join leads to the root of the next finger, thumb first. */
const PALM = {
  joins: [
    "M104 280C105 262 92 258 76 249C52 236 22 216",
    "C58 188 73 187 74 168Q74 158",
    "C112 150 123 149",
    "C161 147 174 149",
    "C211 153 224 160",
  ],
  heel: "C256 174 259 196 253 220C246 250 217 254 218 280Z",
  shade: "M257 188C254 252 217 250 218 280H104C105 256 84 256 58 238C120 268 240 272 257 188Z",
  lines:
    "M80 184C120 188 146 216 146 252M80 184C124 178 172 192 200 216M246 184C206 188 166 182 138 164M44 208Q58 206 66 196",
  cuffTop: 267,
};

const COMPACT_PALM: typeof PALM = {
  joins: [
    "M100 188C96 183 84 182 72 179C46 172 21 157",
    "C58 139 73 139 73 124Q73 120",
    "C111 116 123 116",
    "C161 115 175 116",
    "C212 119 225 124",
  ],
  heel: "C258 136 259 146 254 159C247 178 228 180 222 188Z",
  shade: "M257 146C251 180 228 179 222 188H100C94 182 74 181 56 174C130 178 236 186 257 146Z",
  lines:
    "M78 146C110 142 140 156 146 176M86 132C124 130 172 140 200 156M244 138C206 139 168 134 140 123",
  cuffTop: 180,
};

function shapeFinger(finger: number, compact: boolean) {
  const length = fingerLength(finger, compact);
  /** A point `across` the finger, from -1 at its left edge to 1 at its right. */
  const at = (across: number, distance: number) => {
    const { x, y, angle, scale } = along(finger, distance, compact);
    const reach = across * HALF_FINGER * scale;
    const turn = (angle * Math.PI) / 180;
    return `${(x + reach * Math.cos(turn)).toFixed(1)} ${(y + reach * Math.sin(turn)).toFixed(1)} `;
  };
  const pad = length - 20;
  const crease = (distance: number, reach: number) =>
    `M${at(-reach, distance)}Q${at(0, distance - 4)}${at(reach, distance)}`;
  const joints = finger === 1 ? [0.52] : [0.36, 0.67];
  const rightSide = `C${at(0.96, length * 0.55)}${at(1.06, length * 0.4)}${at(1, 0)}`;
  return {
    root: at(-1, 0),
    edge:
      `C${at(-1.06, length * 0.4)}${at(-0.96, length * 0.55)}${at(-0.97, pad)}` +
      `C${at(-0.97, length - 7)}${at(-0.55, length)}${at(0, length)}` +
      `C${at(0.55, length)}${at(0.97, length - 7)}${at(0.97, pad)}${rightSide}`,
    shade:
      `M${at(0.3, length - 1)}Q${at(0.97, length - 4)}${at(0.97, pad)}${rightSide}` +
      `C${at(0.5, length * 0.2)}${at(0.75, pad)}${at(0.3, length - 1)}`,
    shine: `M${at(-0.55, pad - 3)}Q${at(-0.58, length - 10)}${at(-0.2, length - 7)}`,
    creases:
      crease(0, 0.55) +
      joints
        .map((share) => crease(length * share, 0.55) + crease(length * share - 5, 0.3))
        .join(""),
  };
}

function shapeHand(compact: boolean) {
  const palm = compact ? COMPACT_PALM : PALM;
  const fingers = FINGERS.map((finger) => shapeFinger(finger, compact));
  const all = (part: "shade" | "shine" | "creases") => fingers.map((each) => each[part]).join("");
  return {
    outline:
      fingers.map(({ root, edge }, index) => `${palm.joins[index]} ${root}${edge}`).join("") +
      palm.heel,
    fingers: fingers.map(({ root, edge }) => `M${root}${edge}`),
    shade: all("shade") + palm.shade,
    shine: all("shine"),
    creases: all("creases") + palm.lines,
    cuffTop: palm.cuffTop,
  };
}

const FULL = shapeHand(false);
const COMPACT = shapeHand(true);

export function handShape(compact: boolean): ReturnType<typeof shapeHand> {
  return compact ? COMPACT : FULL;
}
