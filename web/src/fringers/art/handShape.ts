/** The SVG paths of a bare right hand, built around the fingers of `geometry.ts`. */
import { along, FINGERS, fingerLength } from "./geometry";

const HALF_FINGER = 19;

/** Everything but the fingers. Each join leads to the root of the next finger, thumb first. */
const PALM = {
  joins: [
    "M104 280C104 266 92 262 76 254C48 241 24 220",
    "C59 198 75 196 74 172Q74 160",
    "C112 150 123 149",
    "C161 147 174 149",
    "C211 153 224 160",
  ],
  heel: "C256 174 260 196 255 220C250 250 220 258 218 280Z",
  shade: "M257 190C257 246 221 256 218 280H104C104 264 84 260 60 245C120 268 244 272 257 190Z",
  lines:
    "M77 196C112 190 146 216 150 254M84 178C124 176 176 192 206 216M244 186C206 186 166 180 138 164",
  cuffTop: 267,
};

const COMPACT_PALM: typeof PALM = {
  joins: [
    "M100 188C96 183 84 182 72 179C44 172 23 160",
    "C59 146 74 146 73 126Q73 120",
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
