import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../locales";
import { Card } from "./art/Card";
import { FINGERS, handSize, palmBox, ringSpot } from "./art/geometry";
import { Hand as HandArt } from "./art/Hand";
import { type Finger, type Hand, sameFinger } from "./hands";
import type { Passing } from "./Passing";
import { useDrag } from "./useDrag";
import "./HandPanel.css";

const RING_PICTURE_UNITS = 48;

interface HandPanelProps {
  passing: Passing;
  seat: number;
  label: string;
  compact: boolean;
  /** A hand that is only looked at has no buttons. */
  touchable: boolean;
  asleep?: boolean;
  /** The name tag. */
  children: ComponentChildren;
}

/** A hand with its card on the palm, as large as its place on the screen allows. */
export function HandPanel(props: HandPanelProps) {
  const { passing, seat, compact } = props;
  const frame = useRef<HTMLFieldSetElement>(null);
  const { width, height } = handSize(compact);
  useLayoutEffect(
    () =>
      passing.flights.show(seat, (finger, rings) => {
        const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
        const unit = box.width / width;
        const { x, y, scale } = ringSpot(finger, rings - 1, rings, compact);
        return {
          x: box.x + x * unit,
          y: box.y + y * unit,
          size: RING_PICTURE_UNITS * scale * unit,
        };
      }),
    [passing, seat, compact, width],
  );

  const hand = passing.hands.value[seat - 1];
  if (!hand) return null;
  const held = passing.held.value?.seat === seat ? passing.held.value.finger : undefined;
  const dragged = held && passing.isDragging.value ? [held] : [];
  return (
    <div class={props.asleep ? "hand-place hand-asleep" : "hand-place"}>
      <fieldset
        ref={frame}
        class="hand"
        aria-label={props.label}
        style={{ "--shape": width / height }}
      >
        <HandArt
          stacks={hand.stacks}
          seat={seat}
          compact={compact}
          crossed={hand.card?.crossed}
          settled={hand.settled}
          lit={FINGERS.filter((finger) => passing.lights({ seat, finger }))}
          lifted={held}
          hiddenTops={[...dragged, ...passing.flights.awaitedBy(seat)]}
        >
          <g key={!hand.card} class={hand.card ? "card-flip" : undefined}>
            <Card
              stacks={hand.card?.stacks ?? []}
              crossed={hand.card?.crossed ?? []}
              tower={hand.card?.tower ?? undefined}
              colour={hand.card_colour}
              faceDown={!hand.card}
              box={palmBox(compact)}
            />
          </g>
        </HandArt>
        <div class="hand-tag">{props.children}</div>
        {props.touchable && (
          <div class="hand-fingers">
            {FINGERS.map((finger) => (
              <FingerButton key={finger} passing={passing} hand={hand} place={{ seat, finger }} />
            ))}
          </div>
        )}
      </fieldset>
    </div>
  );
}

function FingerButton({ passing, hand, place }: { passing: Passing; hand: Hand; place: Finger }) {
  const held = passing.held.value;
  const mine = passing.mySeats.includes(place.seat);
  return (
    <button
      type="button"
      data-drop={`${place.seat}.${place.finger}`}
      data-lit={passing.lights(place) || undefined}
      aria-label={describe(hand, place.finger)}
      aria-pressed={mine ? sameFinger(held, place) : undefined}
      {...useDrag(passing, place)}
    />
  );
}

function describe({ stacks, card }: Hand, finger: number): string {
  const words = text().fringers;
  const names = (stack = "") => [...stack].map((ring) => words.rings[ring] ?? ring);
  const worn = words.finger(words.fingers[finger - 1] ?? "", names(stacks[finger - 1]));
  if (!card) return worn;
  if (card.crossed.includes(finger)) return `${worn}. ${words.crossedOut}`;
  return `${worn}. ${words.wants(names(card.tower ?? card.stacks[finger - 1]))}`;
}
