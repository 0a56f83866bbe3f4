import { placeAt } from "./geometry";
import { Hand } from "./Hand";
import { Hourglass } from "./Hourglass";
import { Ring } from "./Ring";
import "./FringersCover.css";

const RAYS = [-75, -45, -15, 15, 45, 75];
const SPARKLES = [
  [108, 13, 0.8],
  [196, 42, 0.6],
  [22, 26, 1],
  [298, 22, 0.9],
  [140, 60, 0.5],
];

/** The game at a glance: a ring flies from one hand to the next while the sand runs. */
export function FringersCover() {
  return (
    <svg aria-hidden="true" class="art-cover" viewBox="0 0 320 170">
      <rect width="320" height="170" fill="var(--teal-deep)" />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M160 180 128-70h64Z"
          fill="var(--teal)"
          transform={`rotate(${angle} 160 180)`}
        />
      ))}
      {SPARKLES.map(([x, y, scale]) => (
        <path
          key={x}
          d="M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7"
          fill="var(--gold)"
          transform={`translate(${x} ${y}) scale(${scale})`}
        />
      ))}
      <svg aria-hidden="true" x="2" y="44" width="126" height="130">
        <Hand seat={2} stacks={["T", "PY", "K", "", "RT"]} lit={[4]} />
      </svg>
      <svg aria-hidden="true" x="190" y="44" width="126" height="130">
        <Hand seat={1} stacks={["Y", "", "KP", "TR", "Y"]} />
      </svg>
      <svg aria-hidden="true" x="133" y="80" width="54" height="83">
        <Hourglass fraction={0.55} running />
      </svg>
      <path class="art-cover-trail" d="M222 46Q210 26 188 22M134 24Q110 29 99 43" />
      <path class="art-cover-arrow" d="M97 34l1 11 11-2" />
      <g transform={placeAt({ x: 161, y: 29, angle: -16, scale: 1 })}>
        <Ring ring="R" loose />
      </g>
    </svg>
  );
}
