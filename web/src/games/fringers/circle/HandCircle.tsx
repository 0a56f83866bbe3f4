import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../locales";
import { allOf } from "../../../locales/format";
import type { CallView } from "../../../net/protocol.gen";
import { Icon } from "../../../ui/display/Icon";
import { Name } from "../../../ui/display/Name";
import { useSize } from "../../../ui/hooks/useSize";
import { type Box, COMPACT_SHAPE } from "../art/geometry";
import { RingIcon } from "../art/RingIcon";
import { seatColour } from "../art/seats";
import type { Hand, Pass } from "../hands";
import { ringName } from "../handWords";
import { HandPanel } from "../passing/HandPanel";
import { Passing } from "../passing/Passing";
import { RingsInAir } from "../passing/RingsInAir";
import { placesFor } from "./circleLayout";
import "./HandCircle.css";

const refuse = async () => false;

interface HandCircleProps {
  hands: readonly Hand[];
  names: readonly string[];
  calls?: readonly CallView[];
  /** The pass that led to these hands. Its ring flies whenever this is a new object. */
  lastPass?: Pass;
  /** What lies in the middle of the table. */
  children?: ComponentChildren;
}

/** Shows every hand of a round, read-only. It fills its container, which must have a size. */
export function HandCircle({ hands, names, calls = [], lastPass, children }: HandCircleProps) {
  const frame = useRef<HTMLDivElement>(null);
  const places = placesFor(hands.length, useSize(frame));
  const shown = useSignal(hands);
  const [passing] = useState(() => new Passing(shown, [], { pass: refuse, toTimer: refuse }));
  useLayoutEffect(() => {
    shown.value = hands;
  }, [hands]);
  useLayoutEffect(() => lastPass && passing.confirmPass(lastPass), [lastPass]);

  return (
    <div ref={frame} class="hand-circle">
      {places.hands.map((box, index) => {
        const [seat, name = "", hand] = [index + 1, names[index], hands[index]];
        const passedOn = calls.filter((call) => call.passed_on_by.includes(seat));
        return (
          <div
            key={seat}
            class="circle-seat"
            style={placed(box)}
            data-left={!hand?.left || undefined}
          >
            <HandPanel
              passing={passing}
              seat={seat}
              label={t("fringers.handOf", { name })}
              compact={box.width > box.height * COMPACT_SHAPE}
              touchable={false}
              calls={calls.filter((call) => call.seat === seat)}
            />
            <NamePlate seat={seat} name={name} done={!!hand?.complete} passedOn={passedOn} />
          </div>
        );
      })}
      <div class="circle-middle" style={placed(places.middle)}>
        {children}
      </div>
      <RingsInAir passing={passing} />
    </div>
  );
}

function placed({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function NamePlate(props: { seat: number; name: string; done: boolean; passedOn: CallView[] }) {
  const rings = [...new Set(props.passedOn.map((call) => call.ring))];
  const needed = t("fringers.calls.passedOn", { rings: allOf(rings.map(ringName)) });
  return (
    <p
      class="name-plate"
      data-done={props.done || undefined}
      style={{ "--seat": seatColour(props.seat) }}
    >
      {props.done && (
        <span role="img" aria-label={t("fringers.finished", { name: props.name })}>
          <Icon name="check" />
        </span>
      )}
      <Name>{props.name}</Name>
      {rings.length > 0 && (
        <span class="name-plate-calls" role="img" aria-label={needed}>
          {rings.map((ring) => (
            <RingIcon key={ring} ring={ring} />
          ))}
        </span>
      )}
    </p>
  );
}
