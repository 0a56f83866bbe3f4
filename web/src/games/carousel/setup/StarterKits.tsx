import { t } from "../../../locales";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, TEAL } from "../../../ui/art/shapes";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { STARTER_KITS } from "../constants.gen";
import type { Length } from "./resize";
import "./StarterKits.css";

/** The rulebook's numbers of rings, by the number of positions. */
const KITS = [...new Set(STARTER_KITS.map(([positions]) => positions))].map((positions) => ({
  positions,
  sizes: STARTER_KITS.filter((kit) => kit[0] === positions).map(([, rings]) => rings),
}));

/** A carousel from above. */
function Wheel({ positions }: { positions: number }) {
  return (
    <Picture viewBox="-24 -24 48 48">
      <circle r="17" fill={CREAM} stroke={TEAL} stroke-width="4" />
      {Array.from({ length: positions }, (_, index) => (
        <g key={index} transform={`rotate(${(360 * index) / positions})`}>
          <path d="M0 0V-17" stroke={GOLD} stroke-width="2" />
          <circle cy="-17" r="5.5" fill={CHERRY} />
        </g>
      ))}
      <circle r="4" fill={GOLD} />
    </Picture>
  );
}

/** Choosing a kit also removes the rotation limit. */
export function StarterKits(props: { size: Length; onChoose: (size: Length) => void }) {
  const { size, onChoose } = props;
  return (
    <fieldset class="kits">
      <legend>{t("carousel.options.kits")}</legend>
      {KITS.map(({ positions, sizes }) => (
        <div key={positions}>
          <Wheel positions={positions} />
          <small>{t("carousel.options.kitPositions", { positions })}</small>
          {sizes.map((rings) => (
            <button
              key={rings}
              type="button"
              class="button"
              aria-label={t("carousel.options.kit", { positions, rings })}
              aria-pressed={size.positions === positions && size.rings === rings}
              onClick={() => onChoose({ positions, rings, rotations: null })}
            >
              <MetalRingIcon kind="silver" />
              {rings}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
