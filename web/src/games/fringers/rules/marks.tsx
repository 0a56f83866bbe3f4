import type { ComponentChildren } from "preact";
import type { Box, Point } from "../art/geometry";

export function Drawing(props: { width: number; height: number; children: ComponentChildren }) {
  return (
    <svg aria-hidden="true" class="drawing" viewBox={`0 0 ${props.width} ${props.height}`}>
      {props.children}
    </svg>
  );
}

/** Fits a whole picture into part of a drawing. */
export function Inset({ children, ...box }: Box & { children: ComponentChildren }) {
  return (
    <svg aria-hidden="true" overflow="visible" {...box}>
      {children}
    </svg>
  );
}

export function Tick({ x, y, scale = 1 }: Point & { scale?: number }) {
  return (
    <g class="drawing-tick" transform={`translate(${x} ${y}) scale(${scale})`}>
      <circle r="12" />
      <path d="M-6 0-1.5 4.5 6-4.5" />
    </g>
  );
}
