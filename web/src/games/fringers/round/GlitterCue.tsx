import { t } from "../../../locales";
import { RingIcon } from "../art/RingIcon";
import "./GlitterCue.css";

/** Replaces the team strip while the winning move is possible, so that nothing shifts. */
export function GlitterCue({ open }: { open: boolean }) {
  return (
    <div class="glitter-cue" role="status">
      {open && (
        <p>
          <RingIcon ring="*" />
          {t("fringers.glitterToTimer")}
        </p>
      )}
    </div>
  );
}
