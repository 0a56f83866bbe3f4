import { placeAt } from "../art/geometry";
import { Ring } from "../art/Ring";

/** The cloth bag, with a ring of each colour falling in. */
export function Bag() {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 170">
      <g stroke="var(--plum)" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
        <path
          d="M56 92C20 118 14 166 50 166h60c36 0 30-48-6-74l14-24q-38-12-76 0Z"
          fill="var(--cherry)"
        />
        <ellipse cx="80" cy="68" rx="38" ry="8" fill="var(--cherry-deep)" />
        <path d="M62 104q-12 16-13 36M100 106q9 12 11 28" fill="none" opacity="0.35" />
        <path
          d="M55 92q25 9 50 0M84 97q-2 14-10 20M84 97q8 8 9 21"
          fill="none"
          stroke="var(--gold)"
          stroke-width="4.5"
        />
      </g>
      {[..."RYKTP"].map((ring, index) => {
        const step = index - 2;
        const spot = { x: 80 + step * 31, y: index % 2 ? 20 : 44 - Math.abs(step) * 3 };
        return (
          <g key={ring} transform={placeAt({ ...spot, angle: step * 14, scale: 0.78 })}>
            <Ring ring={ring} loose />
          </g>
        );
      })}
    </svg>
  );
}
