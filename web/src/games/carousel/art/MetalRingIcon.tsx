import { type Metal, MetalRing, RING_OUTLINE } from "../../../ui/art/MetalRing";
import { Picture } from "../../../ui/art/Picture";

export function MetalRingIcon({ kind, class: name }: { kind: Metal | "half"; class?: string }) {
  return (
    <Picture viewBox="-14 -14 28 28" class={name}>
      {kind === "half" ? (
        <>
          <path d={RING_OUTLINE} fill="none" stroke="var(--ink-soft)" stroke-dasharray=".1 3.4" />
          <MetalRing metal="gold" d="M0-9a9 9 0 0 0 0 18" />
        </>
      ) : (
        <MetalRing metal={kind} />
      )}
    </Picture>
  );
}
