import { GOLD } from "../../../ui/art/shapes";

const RAYS = 12;

/** A sunburst round the origin, to go behind the gold ring. */
export function Rays() {
  return (
    <g stroke="none">
      <circle r="17" fill="#fffbe6" />
      {Array.from({ length: RAYS }, (_, ray) => (
        <path
          key={ray}
          d={ray % 2 ? "M0-14-2.5-27h5Z" : "M0-13-4-35h8Z"}
          transform={`rotate(${(ray * 360) / RAYS})`}
          fill={ray % 2 ? GOLD : "#ff8a1f"}
        />
      ))}
    </g>
  );
}
