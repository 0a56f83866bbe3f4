import { t } from "../../../locales";
import type { Claim } from "../../../net/protocol.gen";
import { isCostly, type RideProps, ridersOf, ruling } from "./riders";
import "./ClaimCount.css";

const MAX_ROWS = 2;

/** The rings that were left at a claim, dealt out to the riders in turn, with the claimant last. */
export function ClaimCount({ claim, ...ride }: RideProps & { claim: Claim }) {
  // Dealing the rings out would show where the hidden star is.
  if (isCostly(ride, claim)) {
    return (
      <figure class="claim-count" data-valid={false}>
        <figcaption>
          {ruling(ride, claim)} {t("carousel.working.costsHalf")}
        </figcaption>
      </figure>
    );
  }
  const riders = ridersOf(ride);
  const size = riders.length;
  const order = riders.map((_, index) => ((claim.position + index) % size) + 1);
  const rings = claim.rings_remaining;
  const lastRow = Math.ceil(rings / size) - 1;
  const skips = lastRow >= MAX_ROWS;
  const counted = Array.from({ length: rings }, (_, index) => index + 1).filter(
    (ring) => !skips || ring <= size || ring > lastRow * size,
  );
  return (
    <figure class="claim-count" data-valid={claim.verdict === "valid"}>
      <div aria-hidden="true" style={{ "--riders": size }}>
        {order.map((position) => (
          <b key={position} data-player={riders[position - 1]?.player}>
            {position}
          </b>
        ))}
        {counted.map((ring, index) => (
          <span key={`ring ${ring}`} style={{ "--nth": index }} data-skips={skips && index >= size}>
            <i data-gold={ring === rings}>{ring}</i>
          </span>
        ))}
      </div>
      <figcaption>{ruling(ride, claim)}</figcaption>
    </figure>
  );
}
