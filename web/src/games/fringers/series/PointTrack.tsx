import type { SeriesView } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { Cross } from "../art/Cross";
import { Cup, Pawn } from "./pieces";

const PITCH = 25;
const MIDDLE = 29;

const centreOf = (start: number, length = 1) => 3 + (start + length / 2) * PITCH;

function spaces(start: number, length = 1) {
  return { x: 4 + start * PITCH, y: MIDDLE - 20, width: length * PITCH - 2, height: 40, rx: 6 };
}

/** Ten points: each card that is won covers as many spaces as it is worth. */
export function PointTrack({ series: { rounds, score, goal, outcome } }: { series: SeriesView }) {
  const won = rounds.filter((played) => played.won);
  const here = { x: centreOf(score), y: MIDDLE };
  return (
    <Picture viewBox="0 0 300 58">
      {Array.from({ length: goal }, (_, space) => (
        <g key={space}>
          <rect class="scoreboard-place" {...spaces(space)} />
          {space > score && (
            <text class="scoreboard-label" x={centreOf(space)} y={MIDDLE + 4}>
              {space + 1}
            </text>
          )}
        </g>
      ))}
      {won.map(({ colour, points }, index) => {
        const start = won.slice(0, index).reduce((sum, earlier) => sum + earlier.points, 0);
        const length = Math.min(points, goal - start);
        return (
          <g key={index} class={index === rounds.length - 1 ? "scoreboard-new" : undefined}>
            <rect {...spaces(start, length)} fill={`var(--card-${colour})`} />
            <text class="scoreboard-points" x={centreOf(start, length)} y={MIDDLE + 7}>
              {points}
            </text>
          </g>
        );
      })}
      {outcome === "lost" && <Cross {...here} scale={0.8} />}
      {!outcome && <Pawn {...here} scale={1.1} />}
      <Cup x={277} y={MIDDLE} scale={1.1} />
    </Picture>
  );
}
