import { CREAM, GOLD, GOLD_DEEP, Line } from "../../../ui/art/shapes";

/** A twisted brass pole, from the floor at (`x`, `y`) up to the canopy at height `top`. */
export function Pole({ x, y, top, scale }: { x: number; y: number; top: number; scale: number }) {
  const d = `M${x} ${y}V${top}`;
  return (
    <>
      <ellipse cx={x} cy={y} rx={27 * scale} ry={8 * scale} fill="#7a3d1433" stroke="none" />
      <Line d={d} colour={GOLD_DEEP} width={4.6 * scale} />
      <Line d={d} colour={GOLD} width={2.8 * scale} />
      <path d={d} stroke={CREAM} stroke-width={2 * scale} stroke-dasharray="3 9" />
    </>
  );
}
