import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../../../browser/settings";
import { t } from "../../../locales";
import type { CallView } from "../../../net/protocol.gen";
import { Card } from "../art/Card";
import { FINGERS, handSize, palmBox, ringSpot } from "../art/geometry";
import { Hand as HandArt } from "../art/Hand";
import { CallBubble } from "../calls/CallBubble";
import { CallCorner } from "../calls/CallCorner";
import type { CallState } from "../calls/CallState";
import { crossedFingers, type Finger, type Hand, sameFinger } from "../hands";
import { fingerName, ringName, stackValues } from "../handWords";
import type { Passing } from "./Passing";
import { useDrag } from "./useDrag";
import "./HandPanel.css";

const RING_PICTURE_UNITS = 48;

interface HandPanelProps {
  passing: Passing;
  seat: number;
  label: string;
  compact: boolean;
  /** False for a hand that is only shown, which has no buttons. */
  touchable: boolean;
  asleep?: boolean;
  /** Given at a table, where players call for rings. */
  callState?: CallState;
  /** For a hand that is only watched: the calls to draw on it. */
  calls?: readonly CallView[];
  /** The name tag. */
  children?: ComponentChildren;
}

/** A hand with its card on the palm, as large as its place on the screen allows. */
export function HandPanel(props: HandPanelProps) {
  const { passing, seat, compact, callState } = props;
  const mirrored = settings.value.leftHanded;
  const frame = useRef<HTMLFieldSetElement>(null);
  const { width, height } = handSize(compact);
  useLayoutEffect(
    () =>
      passing.flights.show(seat, (finger, rings) => {
        const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
        const unit = box.width / width;
        const { x, y, scale } = ringSpot(finger, rings - 1, rings, compact, mirrored);
        const isTurned = frame.current?.closest("[data-upside-down]");
        return {
          x: box.x + (isTurned ? width - x : x) * unit,
          y: box.y + (isTurned ? height - y : y) * unit,
          size: RING_PICTURE_UNITS * scale * unit,
        };
      }),
    [passing, seat, compact, mirrored, width, height],
  );

  const hand = passing.hands.value[seat - 1];
  if (!hand) return null;
  const held = passing.held.value?.seat === seat ? passing.held.value.finger : undefined;
  return (
    <div class={props.asleep ? "hand-place hand-asleep" : "hand-place"}>
      <fieldset
        ref={frame}
        class={mirrored ? "hand hand-mirrored" : "hand"}
        aria-label={props.label}
        style={{ "--shape": width / height }}
      >
        <HandArt
          stacks={hand.stacks}
          seat={seat}
          compact={compact}
          mirrored={mirrored}
          crossed={crossedFingers(hand)}
          settled={hand.settled}
          lit={FINGERS.filter((finger) => passing.lights({ seat, finger }))}
          lifted={held}
          inAir={FINGERS.map((finger) => passing.inAirOver({ seat, finger }))}
        >
          <g key={!hand.card} class={hand.card ? "card-flip" : undefined}>
            <Card
              stacks={hand.card?.stacks ?? []}
              crossed={hand.card?.crossed ?? []}
              tower={hand.card?.tower ?? undefined}
              colour={hand.card_colour}
              faceDown={!hand.card}
              mirrored={mirrored}
              box={palmBox(compact, mirrored)}
            />
          </g>
          {(props.calls ?? callState?.callsOf(seat))?.map((call) => (
            <CallBubble key={call.finger} call={call} compact={compact} mirrored={mirrored} />
          ))}
        </HandArt>
        <div class="hand-tag">{props.children}</div>
        {props.touchable && (
          <div class="hand-fingers">
            {FINGERS.map((finger) => (
              <FingerButton
                key={finger}
                passing={passing}
                hand={hand}
                place={{ seat, finger }}
                called={callState?.callOn({ seat, finger })?.ring}
              />
            ))}
          </div>
        )}
        {callState && <CallCorner callState={callState} passing={passing} seat={seat} />}
      </fieldset>
    </div>
  );
}

interface FingerProps {
  passing: Passing;
  hand: Hand;
  place: Finger;
  called?: string;
}

function FingerButton({ passing, hand, place, called }: FingerProps) {
  const held = passing.held.value;
  const mine = passing.mySeats.includes(place.seat);
  return (
    <button
      type="button"
      data-drop={`${place.seat}.${place.finger}`}
      data-lit={passing.lights(place) || undefined}
      aria-label={describe(hand, place.finger, called)}
      aria-pressed={mine ? sameFinger(held, place) : undefined}
      {...useDrag(passing, place)}
    />
  );
}

function describe(hand: Hand, finger: number, called?: string): string {
  const { stacks, card } = hand;
  const worn = t("fringers.finger", {
    finger: fingerName(finger),
    ...stackValues(stacks[finger - 1]),
  });
  if (crossedFingers(hand).includes(finger)) return `${worn}. ${t("fringers.crossedOut")}`;
  const wants = card && t("fringers.wants", stackValues(card.tower ?? card.stacks[finger - 1]));
  const calls = called && t("fringers.calls.callsFor", { ring: ringName(called) });
  return [worn, wants, calls].filter(Boolean).join(". ");
}
