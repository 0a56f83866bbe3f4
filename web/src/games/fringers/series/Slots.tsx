import type { SeriesView } from "../../../net/protocol.gen";
import { Picture } from "../../../ui/art/Picture";
import { Cross } from "../art/Cross";
import { Cup, Pawn, Star } from "./pieces";

const PITCH = 84;
const MIDDLE = 29;

/** Three in a row: a place for each round's card. */
export function Slots({ series: { rounds, goal, outcome } }: { series: SeriesView }) {
  return (
    <Picture viewBox="0 0 300 58">
      {Array.from({ length: goal }, (_, index) => {
        const played = rounds[index];
        const x = 41 + index * PITCH;
        const card = { x: x - 37, y: MIDDLE - 23, width: 74, height: 46, rx: 7 };
        return (
          <g key={index}>
            <rect class="scoreboard-place" {...card} />
            {played?.won && (
              <g class={index === rounds.length - 1 ? "scoreboard-new" : undefined}>
                <rect {...card} fill={`var(--card-${played.colour})`} />
                <Star x={x} y={MIDDLE + 1} scale={1.6} />
              </g>
            )}
            {played?.won === false && <Cross x={x} y={MIDDLE} scale={1.3} />}
            {index === rounds.length && !outcome && <Pawn x={x} y={MIDDLE} scale={1.4} />}
          </g>
        );
      })}
      <Cup x={273} y={MIDDLE} scale={1.2} />
    </Picture>
  );
}
