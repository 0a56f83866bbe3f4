import type { ComponentProps } from "preact";
import { Card } from "../art/Card";
import { Drawing, Tick } from "./marks";

const COLOURS = ["green", "yellow", "red"] as const;

function Back({ colour, box }: Pick<ComponentProps<typeof Card>, "colour" | "box">) {
  return <Card colour={colour} stacks={[]} crossed={[]} faceDown box={box} />;
}

/** Green cards, each given as its five rings. */
export function Fan({ cards }: { cards: readonly string[] }) {
  return (
    <Drawing width={160} height={180}>
      {cards.map((rings, index) => (
        <g key={rings} transform={`rotate(${index * 7 - 7} 80 ${42 + index * 48})`}>
          <Card
            colour="green"
            stacks={[...rings]}
            crossed={[]}
            box={{ x: 16, y: 8 + index * 46, width: 128, height: 72 }}
          />
        </g>
      ))}
    </Drawing>
  );
}

/** Three cards, each with what it brings: a round won, or its colour's points. */
export function Points({ worth }: { worth: "rounds" | "points" }) {
  return (
    <Drawing width={130} height={160}>
      {COLOURS.map((colour, index) => (
        <g key={colour} transform={`translate(0 ${index * 54})`}>
          <Back
            colour={worth === "points" ? colour : "green"}
            box={{ x: 2, y: 0, width: 85, height: 48 }}
          />
          {worth === "rounds" ? (
            <Tick x={110} y={24} scale={1.3} />
          ) : (
            <text x="110" y="36" font-size="34">
              {index + 1}
            </text>
          )}
        </g>
      ))}
    </Drawing>
  );
}

export function Ladder() {
  const rungs = [...COLOURS, ...COLOURS, ...COLOURS];
  return (
    <Drawing width={130} height={160}>
      <g stroke-linecap="round" stroke-width="7">
        {rungs.map((colour, index) => (
          <path
            key={index}
            d={`M${31 + index * 1.4} ${146 - index * 14.5 - Math.floor(index / 3) * 7}h${68 - index * 2.8}`}
            stroke={`var(--card-${colour})`}
          />
        ))}
        <path d="M28 156 43 5M102 156 87 5" stroke="var(--wood)" />
      </g>
    </Drawing>
  );
}
