import type { ComponentChildren } from "preact";
import { t } from "../../../locales";
import type { CarouselView } from "../../../net/protocol.gen";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { Carousel, type Rider } from "../art/Carousel";
import "./RideBoard.css";

const LINGER_MS = 550;

type Moment = Pick<
  CarouselView,
  "turn" | "rotation" | "rings_remaining" | "last_move" | "over" | "winner"
>;

interface Props {
  title: string;
  moment: Moment;
  riders: readonly Rider[];
  /** The limit, if the ride has one. */
  rotations?: number | null;
  marker: number | null;
  guesses?: readonly (number | null)[];
  /** Keeps the carousel at the rider who has just moved. */
  held?: boolean;
  /** Goes beside the display cards. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole screen: the display cards, the carousel, and a `.ride-panel` that the caller fills. */
export function RideBoard({ moment, rotations, ...board }: Props) {
  // After a move the carousel stays a moment, so that the ring is seen going to its rider.
  const lingering = useDelayed(moment.turn, LINGER_MS) < moment.turn || board.held || moment.over;
  const atMover = lingering && moment.last_move !== null;
  const turn = atMover ? moment.turn - 1 : moment.turn;
  // Follows the drawn carousel, which may still show the last rider of a rotation.
  const rotation = Math.min(moment.rotation, Math.floor(turn / board.riders.length) + 1);
  return (
    <main class="fixed-screen ride">
      <h1 class="unseen">{board.title}</h1>
      <div class="ride-cards">
        <p class="display-card">
          {t("carousel.rotation")}{" "}
          <b key={rotation}>
            {rotation} {rotations && <small>{t("carousel.ofRotations", { rotations })}</small>}
          </b>
        </p>
        <p class="display-card">
          {t("carousel.remaining")} <b key={moment.rings_remaining}>{moment.rings_remaining}</b>
        </p>
        {board.corner}
      </div>
      <div class="ride-stage">
        <Carousel
          riders={board.riders}
          turn={turn}
          ringsRemaining={moment.rings_remaining}
          marker={moment.over ? null : board.marker}
          guesses={moment.over ? [] : board.guesses}
          winner={moment.winner}
          lastMove={atMover ? moment.last_move : null}
        />
      </div>
      {board.children}
    </main>
  );
}
