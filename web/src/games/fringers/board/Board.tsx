import { useRef } from "preact/hooks";
import { t } from "../../../locales";
import { Name } from "../../../ui/display/Name";
import { useSize } from "../../../ui/hooks/useSize";
import { seatColour } from "../art/seats";
import { HandPanel } from "../passing/HandPanel";
import type { Passing } from "../passing/Passing";
import { RingsInAir } from "../passing/RingsInAir";
import { bestGrid, cellOf, placeOf } from "./grid";
import { LastPass, type MarkedPass } from "./LastPass";
import { nameAt } from "./moveWords";
import { useSlideGuard } from "./useSlideGuard";
import "./Board.css";

/** Five fingers of 44 px. */
const TOUCHABLE_WIDTH = 220;
/** Narrower hands have no room for a name beside the card. */
const SMALL_WIDTH = 180;

interface BoardProps {
  passing: Passing;
  names: readonly string[];
  /** The only seats to show if showing all would make the hands too small to touch. */
  closeUp?: readonly number[];
  /** The seat that the keys work on. */
  chosen?: number;
  arrow?: MarkedPass;
}

/** Every hand of a deal, away from any table. */
export function Board({ passing, names, closeUp, chosen, arrow }: BoardProps) {
  const element = useRef<HTMLDivElement>(null);
  const space = useSize(element);
  const hands = passing.hands.value;
  const tooSmall = hands.length > 3 && bestGrid(space, hands.length).handWidth < TOUCHABLE_WIDTH;
  const seats = closeUp && tooSmall ? closeUp : hands.map((_, index) => index + 1);
  const guardSlide = useSlideGuard(seats);
  if (!space.width || hands.length === 0) return <div ref={element} class="board" />;
  const grid = bestGrid(space, seats.length);
  const small = grid.handWidth < SMALL_WIDTH;
  return (
    <div
      ref={element}
      class={`board${seats === closeUp ? " board-close" : ""}${small ? " board-small" : ""}`}
      style={{ "--columns": grid.columns, "--rows": grid.rows }}
      onPointerDownCapture={guardSlide}
    >
      {/* In seat order, because moving an element would end its drag. Hidden hands stay in the
          DOM, or the tap guard would delay a pass to a hand that has just come into view. */}
      {hands.map(({ left, complete }, index) => {
        const seat = index + 1;
        const [column, row] = cellOf(placeOf(seat, seats, hands.length), seats.length, grid);
        const name = nameAt(names, seat);
        return (
          <div
            key={seat}
            class={seat === chosen ? "board-cell board-chosen" : "board-cell"}
            style={{
              "--column": column,
              "--row": row,
              visibility: seats.includes(seat) ? undefined : "hidden",
            }}
          >
            <HandPanel
              passing={passing}
              seat={seat}
              label={names.length ? t("fringers.handOf", { name }) : name}
              compact={grid.compact}
              touchable={passing.mySeats.includes(seat)}
              asleep={!left}
            >
              <Name class={complete ? "board-right" : ""} style={{ "--seat": seatColour(seat) }}>
                {name}
              </Name>
              {complete && <span class="unseen">{t("fringers.finished", { name })}</span>}
              {left && closeUp && (
                <small class="board-next">
                  {t("fringers.puzzle.passesTo", { name: nameAt(names, left) })}
                </small>
              )}
            </HandPanel>
          </div>
        );
      })}
      {arrow && <LastPass {...arrow} passing={passing} space={space} />}
      <RingsInAir passing={passing} />
    </div>
  );
}
