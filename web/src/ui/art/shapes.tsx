import type { ComponentChildren } from "preact";

export const PLUM = "var(--plum)";
export const CREAM = "var(--cream)";
export const CHERRY = "var(--cherry)";
export const GOLD = "var(--gold)";
export const GOLD_DEEP = "var(--gold-deep)";
export const TEAL = "var(--teal)";
export const SILVER = "var(--silver)";
export const PINK = "#ffa6b3";

/** A five-pointed star of radius 10. */
export const STAR = "M0-10 3.1-4.2 9.5-3.1 5 1.6 5.9 8.1 0 5.2-5.9 8.1-5 1.6-9.5-3.1-3.1-4.2Z";

/** Draws its children, and their reflection in x = 0. */
export function Mirror({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Line({ d, colour, width }: { d: string; colour?: string; width?: number }) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** A thick outlined line: a limb, a pole, a band of metal. */
export function Tube({ d, colour, width }: { d: string; colour: string; width: number }) {
  return (
    <>
      <Line d={d} width={width + 2.8} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

export function Eyes({ x = 7, y = -1 }: { x?: number; y?: number }) {
  return (
    <g stroke="none">
      {[-x, x].map((side) => (
        <g key={side} transform={`translate(${side} ${y})`}>
          <ellipse rx="2.3" ry="2.8" fill={PLUM} />
          <circle cx=".7" cy="-1" r=".9" fill="#fff" />
        </g>
      ))}
    </g>
  );
}

export function Cheeks({ x = 12 }: { x?: number }) {
  return (
    <Mirror>
      <ellipse cx={x} cy="5.5" rx="3" ry="2.2" fill="#ff6b7d" opacity=".5" stroke="none" />
    </Mirror>
  );
}

export function Bulb({ x, y, r = 2.6 }: { x: number; y: number; r?: number }) {
  return (
    <circle
      cx={x}
      cy={y}
      r={r}
      fill="#fffbe0"
      stroke="#ffd95e"
      stroke-opacity=".55"
      stroke-width={r * 1.5}
      paint-order="stroke"
    />
  );
}
