import { Picture } from "../../ui/art/Picture";
import { type Metal, RING_OUTLINE, Ring } from "../../ui/art/Ring";

export function RingIcon({ kind, class: name }: { kind: Metal | "half"; class?: string }) {
  return (
    <Picture viewBox="-14 -14 28 28" class={name}>
      {kind === "half" ? (
        <>
          <path d={RING_OUTLINE} fill="none" stroke="var(--ink-soft)" stroke-dasharray=".1 3.4" />
          <Ring metal="gold" d="M0-9a9 9 0 0 0 0 18" />
        </>
      ) : (
        <Ring metal={kind} />
      )}
    </Picture>
  );
}
