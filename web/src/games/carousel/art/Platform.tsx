import { Bulb, CHERRY, CREAM, GOLD, STAR, TEAL } from "../../../ui/art/shapes";
import { onEllipse } from "./orbit";

const RX = 174;
const SKIRT = 15;
const BULBS = 36;

interface Props {
  laps: number;
  boards: number;
  /** Half the floor's height in the picture: the more, the higher the viewpoint. */
  ry: number;
}

/** The round floor, centred on the origin and turned by `laps`. */
export function Platform({ laps, boards, ry }: Props) {
  const wedges = (size: number, fill: string) => {
    const corner = (board: number) => {
      const { x, y } = onEllipse(board / boards - laps, RX * size, ry * size);
      return `${x} ${y}`;
    };
    const d = Array.from(
      { length: boards },
      (_, at) => `M0 0L${corner(at - 0.25)}A${RX * size} ${ry * size} 0 0 1 ${corner(at + 0.25)}`,
    );
    return <path d={d.join("")} fill={fill} stroke="none" />;
  };
  const bulbs = Array.from({ length: BULBS }, (_, at) => onEllipse(at / BULBS - laps, RX - 2, ry));
  return (
    <>
      <ellipse cy={SKIRT + 5} rx={RX + 4} ry={ry} fill="var(--shadow)" stroke="none" />
      <path d={`M${-RX} 0v${SKIRT}a${RX} ${ry} 0 0 0 ${2 * RX} 0V0`} fill={TEAL} />
      {bulbs.map(({ x, y }, at) => y > ry / 4 && <Bulb key={at} x={x} y={y + 8.5} r={2.2} />)}
      <ellipse rx={RX} ry={ry} fill={CHERRY} />
      <ellipse rx={RX * 0.96} ry={ry * 0.96} fill="#f0c688" stroke={GOLD} stroke-width="2" />
      {wedges(0.95, "#fbe0ad")}
      <ellipse rx={RX * 0.3} ry={ry * 0.3} fill="#e9a56f" stroke={CREAM} stroke-width="3" />
      <path
        d={STAR}
        transform={`scale(4 ${(4 * ry) / RX}) rotate(${-360 * laps})`}
        fill="#fbe0ad"
        stroke="none"
      />
    </>
  );
}
