import type { ComponentChildren } from "preact";
import { Cross } from "./Cross";
import { FINGERS, fingertip, handSize } from "./geometry";
import { handShape } from "./handShape";
import { RingStack } from "./RingStack";
import { seatColour, seatSkin } from "./seats";
import "./Hand.css";

interface HandProps {
  stacks: readonly string[];
  seat: number;
  compact?: boolean;
  crossed?: readonly number[];
  /** Fingers that glow because they accept the held ring. */
  lit?: readonly number[];
  /** The finger whose top ring is picked up. */
  lifted?: number;
  /** For each finger, its rings that are being moved: they keep their places but are not drawn. */
  inAir?: readonly string[];
  /** For each finger, how many rings from the palm are already right. */
  settled?: readonly number[];
  mirrored?: boolean;
  /** Drawn on top, in the hand's coordinates, and never mirrored. */
  children?: ComponentChildren;
}

function Cuff({ top, bottom, colour }: { top: number; bottom: number; colour: string }) {
  const height = bottom - top - 4;
  const shape = `M99 ${top}q62 6 124 0q5 0 6 5l2 ${height - 9}q0 4-5 5q-65 4-130 0q-5-1-5-5l2 ${9 - height}q1-5 6-5Z`;
  return (
    <>
      <path class="art-cuff" d={shape} fill={colour} />
      <path d={shape} fill="url(#art-sheen)" opacity="0.5" />
      <path class="art-cuff-stitch" d={`M99 ${bottom - 8}q62 5 124 0`} />
    </>
  );
}

export function Hand(props: HandProps) {
  const { stacks, seat, compact = false, mirrored = false, crossed = [], lit = [] } = props;
  const { width, height } = handSize(compact);
  const shape = handShape(compact);
  const skin = seatSkin(seat);
  const trace = (fingers: readonly number[]) =>
    fingers.map((finger) => shape.fingers[finger - 1]).join("");
  const tint = (fingers: readonly number[], fill: string) =>
    fingers.map((finger) => <path key={finger} d={trace([finger])} fill={fill} />);
  return (
    <svg aria-hidden="true" class="art-hand" viewBox={`0 0 ${width} ${height}`}>
      <g transform={mirrored ? `matrix(-1 0 0 1 ${width} 0)` : undefined}>
        <path d={shape.outline} fill="var(--shadow)" opacity="0.6" transform="translate(3 3)" />
        {lit.length > 0 && <path class="art-hand-glow" d={trace(lit)} />}
        <path d={shape.outline} fill={skin.fill} stroke={skin.line} stroke-width="2.2" />
        <path d={shape.shade} fill={skin.line} opacity="0.17" />
        <path class="art-hand-creases" d={shape.creases} stroke={skin.line} />
        <path class="art-hand-shine" d={shape.shine} />
        {tint(crossed, "url(#art-barred)")}
        {tint(lit, "url(#art-lit)")}
        {lit.length > 0 && <path class="art-hand-lit" d={trace(lit)} />}
        <Cuff top={shape.cuffTop} bottom={height} colour={seatColour(seat)} />
      </g>
      {crossed.map((finger) => (
        <Cross key={finger} {...fingertip(finger, compact, mirrored)} />
      ))}
      {FINGERS.map((finger) => (
        <RingStack
          key={finger}
          finger={finger}
          stack={stacks[finger - 1] ?? ""}
          compact={compact}
          mirrored={mirrored}
          settled={props.settled?.[finger - 1] ?? 0}
          lifted={props.lifted === finger}
          inAir={props.inAir?.[finger - 1] ?? ""}
        />
      ))}
      {props.children}
    </svg>
  );
}
