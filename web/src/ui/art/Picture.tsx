import type { ComponentChildren } from "preact";
import "./Picture.css";

interface Props {
  class?: string | undefined;
  children: ComponentChildren;
}

/** The root of a decorative drawing. It is as wide as its container unless `class` sizes it. */
export function Picture({ viewBox, class: name = "", children }: Props & { viewBox: string }) {
  return (
    <svg class={`picture ${name}`} viewBox={viewBox} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A round picture, 64 units across, with the origin at its centre. */
export function CirclePicture({ ground, class: name = "", children }: Props & { ground: string }) {
  return (
    <Picture viewBox="-32 -32 64 64" class={`picture-round ${name}`}>
      <circle r="33" fill={ground} stroke="none" />
      <circle r="26" fill="#fff" opacity=".18" stroke="none" />
      {children}
    </Picture>
  );
}
