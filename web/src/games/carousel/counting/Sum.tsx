import { countingText } from "../../../locales/counting";
import type { RingCount } from "../../../net/protocol.gen";
import "./counting.css";

function Term({ number, of }: { number: number; of: string }) {
  return (
    <span>
      <b>{number}</b> <small>{of}</small>
    </span>
  );
}

interface Props {
  count: RingCount;
  clock?: boolean;
  /** Whether a newer count is loading. */
  stale?: boolean;
}

/** Division with a remainder, each number with its meaning under it. */
export function Sum({ count, clock, stale }: Props) {
  const words = countingText();
  return (
    <p class="ring-sum" aria-busy={stale}>
      <Term number={count.setup.rings} of={clock ? words.hours : words.rings} /> ={" "}
      <Term number={count.rotations} of={words.rotations(count.rotations)} /> ×{" "}
      <Term number={count.setup.positions} of={clock ? words.clock : words.riders} /> +{" "}
      <Term number={count.remainder} of={words.remainder} />
    </p>
  );
}

/** In words: who would get the gold and why, and how the passes changed that. */
export function whereTheGoldGoes({ remainder, star, passes, winner }: RingCount): string {
  const words = countingText();
  return [words.star(remainder, star), ...(passes ? [words.moved(passes, winner)] : [])].join(" ");
}
