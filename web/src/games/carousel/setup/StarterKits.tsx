import { t } from "../../../locales";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, CREAM, GOLD, TEAL } from "../../../ui/art/shapes";
import { MetalRingIcon } from "../art/MetalRingIcon";
import { OUR_KITS, STARTER_KITS } from "../constants.gen";
import type { Length } from "./resize";
import "./StarterKits.css";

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

interface Props {
  size: Length;
  onChoose: (size: Length) => void;
}

interface KitsProps extends Props {
  title: string;
  /** Each is its positions and its rings. */
  kits: readonly (readonly [number, number])[];
}

function Kits({ title, kits, size, onChoose }: KitsProps) {
  const carousels = [...new Set(kits.map(([positions]) => positions))];
  return (
    <fieldset class="kits">
      <legend>{title}</legend>
      {carousels.map((positions) => (
        <div key={positions}>
          <span>
            <Wheel positions={positions} />
            <small>{t("carousel.options.kitPositions", { positions })}</small>
          </span>
          {kits
            .filter((kit) => kit[0] === positions)
            .map(([, rings]) => (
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

/** The rulebook's kits, and ours. Choosing one also removes the rotation limit. */
export function StarterKits(props: Props) {
  return (
    <>
      <Kits title={t("carousel.options.kits")} kits={STARTER_KITS} {...props} />
      <Kits title={t("carousel.options.ourKits")} kits={OUR_KITS} {...props} />
    </>
  );
}
