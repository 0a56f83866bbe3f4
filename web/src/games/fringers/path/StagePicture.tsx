import type { ComponentChildren, VNode } from "preact";
import { Card } from "../art/Card";
import { Hand } from "../art/Hand";
import { Ring } from "../art/Ring";
import { RulePicture } from "../tips/RulePicture";
import type { Stage } from "./path";
import "./StagePicture.css";

/** In the proportions of a card, like the pictures of the rules. */
function Scene({ children }: { children: ComponentChildren }) {
  return (
    <svg aria-hidden="true" viewBox="0 0 160 90">
      <rect width="160" height="90" rx="10" fill="var(--teal-deep)" />
      {children}
    </svg>
  );
}

function Stroke({ d }: { d: string }) {
  return (
    <path
      d={d}
      fill="none"
      stroke="var(--gold)"
      stroke-width="3.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

function LooseRing({
  ring,
  x,
  y,
  scale = 0.6,
}: {
  ring: string;
  x: number;
  y: number;
  scale?: number;
}) {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <Ring ring={ring} loose />
    </g>
  );
}

function ThreeHands({ gone }: { gone?: number }) {
  return (
    <>
      {[1, 2, 3].map((seat) => (
        <g key={seat} opacity={seat === gone ? 0.35 : undefined}>
          <svg aria-hidden="true" x={seat * 51 - 45} y="52" width="46" height="32">
            <Hand seat={seat} stacks={[]} compact />
          </svg>
        </g>
      ))}
    </>
  );
}

function BareFinger({ x }: { x: number }) {
  return <path d={`M${x - 13} 90V34a13 13 0 0 1 26 0V90`} fill="#f6c9a0" />;
}

function WornRing({ ring, x, y }: { ring: string; x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(.85)`}>
      <Ring ring={ring} />
    </g>
  );
}

const PICTURES: Record<Stage, () => VNode> = {
  relay: () => (
    <Scene>
      <ThreeHands />
      <Stroke d="M30 44Q50 8 73 44m-9-3 9 3 1-9M86 44Q108 8 130 44m-9-3 9 3 1-9" />
      <LooseRing ring="R" x={22} y={22} />
    </Scene>
  ),
  lap: () => (
    <Scene>
      <BareFinger x={62} />
      <BareFinger x={98} />
      <WornRing ring="Y" x={98} y={66} />
      <Stroke d="M122 66C162 60 158 9 80 9S-2 60 40 66m-7-8 7 8-9 5" />
    </Scene>
  ),
  buried: () => (
    <Scene>
      <BareFinger x={58} />
      <WornRing ring="P" x={58} y={72} />
      <WornRing ring="R" x={58} y={55} />
      <Stroke d="M82 50Q92 14 132 22m-6-8 6 8-9 5M84 72Q104 44 134 54m-6-8 6 8-9 4" />
    </Scene>
  ),
  stacks: () => <RulePicture rule="stacks" />,
  cards: () => (
    <Scene>
      {["T/KY/P//R", "RY/P/T/K/", "K/R/PT//Y"].map((card, index) => (
        <Card
          key={card}
          colour="yellow"
          stacks={card.split("/")}
          crossed={[]}
          box={{ x: 7 + index * 39, y: index === 1 ? 47 : 5, width: 68, height: 38 }}
        />
      ))}
    </Scene>
  ),
  crosses: () => <RulePicture rule="crosses" />,
  towers: () => <RulePicture rule="tower" />,
  leaving: () => (
    <Scene>
      <ThreeHands gone={2} />
      <Stroke d="M30 44Q80-14 130 44m-9-2 9 2 0-9M69 66l8 8 14-17" />
      <LooseRing ring="T" x={80} y={17} />
    </Scene>
  ),
  glitter: () => <RulePicture rule="glitter" />,
  finale: () => (
    <Scene>
      <path d="M52 54 46 16l19 16L80 9l15 23 19-16-6 38z" fill="var(--gold)" />
      {[..."RY*TP"].map((ring, index) => (
        <LooseRing key={ring} ring={ring} x={22 + index * 29} y={72} />
      ))}
    </Scene>
  ),
};

export function StagePicture({ stage }: { stage: Stage }) {
  return <span class="stage-picture">{PICTURES[stage]()}</span>;
}
