import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import { withTags } from "../../../locales/tags";
import type { GoldCount, WrittenRide } from "../../../net/protocol.gen";
import { Icon } from "../../../ui/display/Icon";
import { CountWheel } from "../art/CountWheel";
import "./CountFigure.css";

export type Seating = Pick<WrittenRide, "setup" | "wizard"> & { looks?: readonly number[] };

interface Props {
  ridden: Seating;
  count: GoldCount;
  title: string;
  /** Whether this count wins the gold. Left out where that does not matter. */
  good?: boolean;
  children?: ComponentChildren;
}

/** A count of the rings: drawn, as a sum, and in words. */
export function CountFigure({
  ridden: { setup, wizard, looks },
  count,
  title,
  good,
  children,
}: Props) {
  const { rings, rotations, remainder, first, lands } = count;
  return (
    <figure class="count-figure" data-good={good}>
      <figcaption>
        {good !== undefined && <Icon name={good ? "check" : "close"} />}
        {title}
      </figcaption>
      <CountWheel
        count={count}
        positions={setup.positions}
        players={setup.players}
        wizard={wizard}
        looks={looks}
      />
      <div class="count-words">
        <p class="count-sum">
          {rings} ={" "}
          <span class="count-rotations">
            {rotations} {t("carousel.counting.times")} {setup.positions}
          </span>{" "}
          + <span class="count-rest">{remainder}</span>
        </p>
        <p>
          {withTags(t("carousel.count.sum", { rings, rotations, remainder }), {
            rotations: (words) => <b class="count-rotations">{words}</b>,
            rest: (words) => <b class="count-rest">{words}</b>,
          })}{" "}
          {t("carousel.count.lands", { first, lands })}
        </p>
        {children}
      </div>
    </figure>
  );
}
