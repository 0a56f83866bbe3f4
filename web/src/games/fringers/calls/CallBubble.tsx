import type { CallView } from "../../../net/protocol.gen";
import { fingertip } from "../art/geometry";
import { Ring } from "../art/Ring";
import "./CallBubble.css";

const RADIUS = 23;

interface CallBubbleProps {
  call: CallView;
  compact: boolean;
  mirrored?: boolean;
}

/** A speech bubble on the calling finger, in a hand's coordinates. Faint until the finger is clear. */
export function CallBubble({ call, compact, mirrored = false }: CallBubbleProps) {
  const { x, y } = fingertip(call.finger, compact, mirrored);
  const centre = `translate(${Math.min(Math.max(x, RADIUS + 2), 278 - RADIUS)} ${Math.max(y - 6, RADIUS + 2)})`;
  return (
    <g transform={centre} data-call={`${call.seat}.${call.finger}${call.ring}`}>
      <g key={call.ring} class={call.ready ? "call-bubble" : "call-bubble call-early"}>
        <path d={`M-8 21.5a${RADIUS} ${RADIUS} 0 1 1 16 0L0 33z`} />
        <g transform="scale(0.82)">
          <Ring ring={call.ring} loose />
        </g>
      </g>
    </g>
  );
}
