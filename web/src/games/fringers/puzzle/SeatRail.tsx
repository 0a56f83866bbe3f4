import { t } from "../../../locales";
import { Icon } from "../../../ui/display/Icon";
import { RingIcon } from "../art/RingIcon";
import { seatColour } from "../art/seats";
import { nameAt } from "../board/moveWords";
import { RINGS_ON_A_CARD } from "../constants.gen";
import { type Hand, hasGlitter } from "../hands";

interface SeatRailProps {
  hands: readonly Hand[];
  names: readonly string[];
  chosen: number;
  choose: (seat: number) => void;
}

/** A dial for each hand's progress, which brings that hand into view. */
export function SeatRail({ hands, names, chosen, choose }: SeatRailProps) {
  return (
    <nav class="seat-rail" aria-label={t("fringers.puzzle.hands")}>
      {hands.map(({ left, complete, progress, stacks }, index) => {
        const seat = index + 1;
        const name = nameAt(names, seat);
        return (
          <button
            key={seat}
            type="button"
            disabled={!left}
            aria-label={
              complete
                ? t("fringers.finished", { name })
                : t("fringers.progress", { name, rings: progress })
            }
            aria-current={seat === chosen}
            style={{ "--share": progress / RINGS_ON_A_CARD, "--seat": seatColour(seat) }}
            onClick={() => choose(seat)}
          >
            <b>{complete ? <Icon name="check" /> : seat}</b>
            {hasGlitter(stacks) && <RingIcon ring="*" class="seat-rail-glitter" />}
          </button>
        );
      })}
    </nav>
  );
}
