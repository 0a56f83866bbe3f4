import { text } from "../../../locales";
import { RingIcon } from "../art/RingIcon";
import "./GlitterCue.css";

/** Takes the team's place for as long as the winning move is open, so that no finger moves. */
export function GlitterCue({ open }: { open: boolean }) {
  return (
    <div class="glitter-cue" role="status">
      {open && (
        <p>
          <RingIcon ring="*" />
          {text().fringers.glitterToTimer}
        </p>
      )}
    </div>
  );
}
