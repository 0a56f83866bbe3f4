import { t } from "../../../locales";
import type { SeriesView } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { Tube } from "../../../ui/art/shapes";
import { Cup, Pawn, Star } from "./pieces";

const LEVELS = ["easy", "medium", "difficult"] as const;
const COLOURS = ["green", "yellow", "red"];
const PITCH = 27;
const RISE = 3;

const rungAt = (step: number) => ({ x: 21 + step * PITCH, y: 47 - step * RISE });

/** The ladder: for each level, a rung of each card colour. */
export function Ladder({ series: { score, goal, outcome } }: { series: SeriesView }) {
  const rungs = LEVELS.flatMap(() => COLOURS);
  const [foot, top] = [rungAt(-0.6), rungAt(goal - 0.4)];
  const rail = (offset: number) => `M${foot.x} ${foot.y + offset}L${top.x} ${top.y + offset}`;
  return (
    <Picture viewBox="0 0 300 80">
      {rungs.map((colour, step) => {
        const { x, y } = rungAt(step);
        const rung = { x: x - 9, y: y - 17, width: 18, height: 34 };
        return (
          <g key={step}>
            <rect {...rung} fill={`var(--card-${colour})`} opacity={step > score ? 0.75 : 1} />
            {step < score && <Star x={x} y={y} scale={0.9} />}
          </g>
        );
      })}
      <Tube d={rail(-17) + rail(17)} colour="var(--wood)" width={4} />
      {!outcome && <Pawn {...rungAt(score)} scale={1.15} />}
      {LEVELS.map((level, index) => {
        const { x, y } = rungAt(3 * index + 1);
        return (
          <text
            key={level}
            class="scoreboard-label"
            transform={`translate(${x} ${y + 32}) rotate(-6.3)`}
          >
            {t(`fringers.options.levels.${level}`)}
          </text>
        );
      })}
      <Cup x={277} y={26} scale={1.1} />
    </Picture>
  );
}
