import { t } from "../../../locales";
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
  const { rotations, remainder } = count;
  const { rings, positions: riders } = count.setup;
  const whole = clock
    ? t("carousel.counting.hours", { hours: rings })
    : t("carousel.counting.rings", { rings });
  const lap = clock ? t("carousel.counting.clock") : t("carousel.counting.riders", { riders });
  return (
    <p class="ring-sum" aria-busy={stale}>
      <Term number={rings} of={whole} /> ={" "}
      <Term number={rotations} of={t("carousel.counting.rotations", { rotations })} />{" "}
      {t("carousel.counting.times")} <Term number={riders} of={lap} /> +{" "}
      <Term number={remainder} of={t("carousel.counting.remainder", { remainder })} />
    </p>
  );
}

/** In words: who would get the gold and why, and how the passes changed that. */
export function whereTheGoldGoes({ remainder, star, passes, winner }: RingCount): string {
  return [
    t("carousel.counting.star", { remainder, star }),
    ...(passes ? [t("carousel.counting.moved", { passes, winner })] : []),
  ].join(" ");
}
