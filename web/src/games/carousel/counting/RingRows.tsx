import { t } from "../../../locales";
import type { RingCount } from "../../../net/protocol.gen";
import { MetalRing } from "../../../ui/art/MetalRing";
import { Picture } from "../../../ui/art/Picture";
import { CHERRY, GOLD, Line, STAR } from "../../../ui/art/shapes";
import "../art/riderFigures.css";
import "./counting.css";

interface Props {
  count: RingCount;
  /** Whether to mark the first player's column. */
  seated?: boolean;
  starred?: boolean;
  /** Whether a newer count is loading. */
  stale?: boolean;
  /** Makes buttons of the first player's silver rings. */
  onToggle?: (rotation: number) => void;
}

const MOST_ROWS = 12;
/** Of more than `MOST_ROWS`, so many are drawn at each end. */
const END_ROWS = 3;

/** A ring that is taken, or one that is passed. */
export function TurnIcon({ took, gold }: { took: boolean; gold?: boolean }) {
  return (
    <Picture viewBox="-15 -15 30 30">
      <g opacity={took ? 1 : 0.35}>
        <MetalRing metal={gold ? "gold" : "silver"} />
      </g>
      {!took && <Line d="M-11 11 11-11" colour="var(--accent)" width={4} />}
      {gold && <path d={STAR} transform="scale(.45)" fill={CHERRY} stroke="none" />}
    </Picture>
  );
}

/** A ride laid out with a row for each rotation and a column for each rider. */
export function RingRows({ count, seated, starred, stale, onToggle }: Props) {
  const { positions, rings, players } = count.setup;
  const isMine = (index: number) => seated === true && (index % positions) + 1 === players[0];
  const leftOverFrom = count.passes === 0 && !seated ? count.rotations * positions : Infinity;
  const rows = Math.ceil(count.took.length / positions);
  const leftOut = rows > MOST_ROWS ? rows - 2 * END_ROWS : 0;
  return (
    <fieldset
      class={onToggle ? "ring-rows ring-rows-to-tap" : "ring-rows"}
      style={{ "--columns": positions, "--rows": rows - Math.max(0, leftOut - 1) }}
      aria-busy={stale}
      aria-label={t("carousel.counting.rows", { rings, riders: positions, winner: count.winner })}
    >
      {Array.from({ length: positions }, (_, index) => (
        <b key={`head ${index}`} data-mine={isMine(index)} aria-hidden="true">
          {starred && index + 1 === count.winner ? (
            <Picture viewBox="-11 -11 22 21">
              <path d={STAR} fill={GOLD} stroke-width="1.2" />
            </Picture>
          ) : (
            <small>{isMine(index) && t("carousel.counting.you")}</small>
          )}
          <span>{index + 1}</span>
        </b>
      ))}
      {count.took.map((took, turn) => {
        const gold = turn === count.took.length - 1;
        const rotation = Math.floor(turn / positions) + 1;
        if (rotation > END_ROWS && rotation <= END_ROWS + leftOut) {
          return (
            turn === END_ROWS * positions && (
              <p key={turn}>{t("carousel.counting.moreRows", { rotations: leftOut })}</p>
            )
          );
        }
        const place = turn - (rotation > END_ROWS ? leftOut * positions : 0);
        return onToggle && isMine(turn) && !gold ? (
          <button
            key={turn}
            type="button"
            aria-label={t("carousel.counting.passIn", { rotation })}
            aria-pressed={!took}
            onClick={() => onToggle(rotation)}
          >
            <TurnIcon took={took} />
          </button>
        ) : (
          <i
            key={turn}
            style={{ "--place": place }}
            data-mine={isMine(turn)}
            data-left-over={turn >= leftOverFrom}
          >
            <TurnIcon took={took} gold={gold} />
          </i>
        );
      })}
    </fieldset>
  );
}
