import { Ring } from "./Ring";

/** One ring on its own, in a box 48 units square on the scale of a hand. */
export function RingIcon(props: { ring: string; class?: string }) {
  return (
    <svg aria-hidden="true" class={props.class} viewBox="-24 -24 48 48">
      <Ring ring={props.ring} loose />
    </svg>
  );
}
