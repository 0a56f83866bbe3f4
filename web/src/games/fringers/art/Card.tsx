import { Cross } from "./Cross";
import { type Box, FINGERS, placeAt, RING_WIDTH } from "./geometry";
import { Ring } from "./Ring";
import "./Card.css";

const WIDTH = 160;
const HEIGHT = 90;
const BORDER = 4;
/** How far each fingertip stops short of the longest, as a share of its length. */
const SHORTFALL = [0.24, 0.06, 0, 0.05, 0.17];

interface CardProps {
  stacks: readonly string[];
  crossed: readonly number[];
  colour: "green" | "yellow" | "red";
  /** At Difficult, the five rings that belong on one finger. */
  tower?: string;
  faceDown?: boolean;
  mirrored?: boolean;
  /** Where the card lies in an enclosing drawing. Without it, the card fills its container. */
  box?: Box;
}

interface FingerProps {
  x: number;
  floor: number;
  length: number;
  /** The rings' width; the finger is a little narrower. */
  width: number;
  pitch: number;
  stack: string;
  crossed?: boolean;
}

function Finger({ x, floor, length, width, pitch, stack, crossed }: FingerProps) {
  const scale = width / RING_WIDTH;
  const radius = width * 0.39;
  const lift = Math.max(2, Math.min((length - radius - stack.length * pitch) / 2, length / 8));
  return (
    <>
      <path
        class={crossed ? "art-card-finger art-card-barred" : "art-card-finger"}
        d={`M${x - radius} ${floor}v${radius - length}a1 1 0 0 1 ${2 * radius} 0V${floor}`}
      />
      {crossed && <Cross x={x} y={floor - length * 0.45} scale={width / 27} />}
      {[...stack].map((ring, index) => (
        <g
          key={index}
          transform={placeAt({ x, y: floor - lift - (index + 0.5) * pitch, angle: 0, scale })}
        >
          <Ring ring={ring} thickness={pitch / scale} />
        </g>
      ))}
    </>
  );
}

function Face({ stacks, crossed, tower, mirrored, height }: CardProps & { height: number }) {
  const floor = height - BORDER;
  const room = floor - BORDER - 2;
  const towerWidth = tower ? 62 : 0;
  const column = (WIDTH - 2 * BORDER - 2 - towerWidth) / FINGERS.length;
  const longest = tower ? room * 0.72 : room;
  const tallest = Math.max(1, ...stacks.map((stack) => stack.length));
  const pitch = Math.min((longest - 10) / tallest, column * 0.8);
  const fromThumb = (x: number) => (mirrored ? WIDTH - x : x);
  return (
    <>
      {FINGERS.map((finger, index) => {
        const stack = stacks[index] ?? "";
        const natural = longest * (1 - (SHORTFALL[index] ?? 0));
        return (
          <g key={finger} opacity={tower && !crossed.includes(finger) ? 0.7 : undefined}>
            <Finger
              x={fromThumb(BORDER + 1 + (index + 0.5) * column)}
              floor={floor}
              length={Math.max(natural, stack.length * pitch + 10)}
              width={column - 1}
              pitch={pitch}
              stack={stack}
              crossed={crossed.includes(finger)}
            />
          </g>
        );
      })}
      {tower && (
        <Finger
          x={fromThumb(WIDTH - BORDER - towerWidth / 2)}
          floor={floor}
          length={room + 1}
          width={room * 0.2 + 32}
          pitch={(room - 6) / tower.length}
          stack={tower}
        />
      )}
    </>
  );
}

function Back({ height }: { height: number }) {
  return (
    <>
      <rect class="art-card-dots" x="10" y="10" width={WIDTH - 20} height={height - 20} rx="5" />
      {[..."RYKTP"].map((ring, index) => {
        const step = index - 2;
        const spot = { x: WIDTH / 2 + step * 26, y: height / 2 + step * step * 2 - 1 };
        return (
          <g key={ring} transform={placeAt({ ...spot, angle: step * 12, scale: 0.58 })}>
            <Ring ring={ring} loose />
          </g>
        );
      })}
    </>
  );
}

/** An objective card. It takes the proportions of its box, so its rings are as big as they fit. */
export function Card(props: CardProps) {
  const { box, colour, faceDown } = props;
  const height = box ? (WIDTH * box.height) / box.width : HEIGHT;
  const sheet = {
    x: BORDER / 2,
    y: BORDER / 2,
    width: WIDTH - BORDER,
    height: height - BORDER,
    rx: 8,
  };
  return (
    <svg aria-hidden="true" class="art-card" viewBox={`0 0 ${WIDTH} ${height}`} {...box}>
      <rect y={2} width={WIDTH} height={height} rx={10} fill="var(--shadow)" />
      <rect {...sheet} fill={faceDown ? "var(--teal-deep)" : "#fffdf6"} />
      {faceDown ? <Back height={height} /> : <Face {...props} height={height} />}
      <rect {...sheet} fill="none" stroke={`var(--card-${colour})`} stroke-width={BORDER} />
    </svg>
  );
}
