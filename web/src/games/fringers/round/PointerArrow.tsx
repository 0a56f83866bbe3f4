import { Name } from "../../../ui/display/Name";
import { Arrow } from "../art/Arrow";
import type { Pass } from "../hands";
import type { Passing } from "../passing/Passing";
import { shortened, usePassSpots } from "../passing/passSpots";
import "./PointerArrow.css";

/** The pass that a finished player points at, with their name. Touches go through it. */
export function PointerArrow(props: { passing: Passing; pass: Pass; name: string }) {
  const { from, to } = usePassSpots(props.passing, props.pass);
  if (!from || !to) return null;
  return (
    <div class="pointer-arrow" aria-hidden="true">
      <svg aria-hidden="true">
        <circle cx={to.x} cy={to.y} r={to.size * 0.45} />
        <Arrow {...shortened(from, to)} />
      </svg>
      <Name style={{ left: `${(2 * from.x + to.x) / 3}px`, top: `${(2 * from.y + to.y) / 3}px` }}>
        {props.name}
      </Name>
    </div>
  );
}
