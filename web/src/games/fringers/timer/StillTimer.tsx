import { t } from "../../../locales";
import { useTap } from "../../../ui/input/useTap";
import { Hourglass } from "../art/Hourglass";
import type { Passing } from "../passing/Passing";
import "./Timer.css";

/** A stopped hourglass for the glitter ring to land on, once that move is `open`. */
export function StillTimer({ passing, open }: { passing: Passing; open: boolean }) {
  return (
    <button
      type="button"
      class={open && passing.held.value?.ring === "*" ? "timer timer-glitter" : "timer timer-still"}
      data-drop="timer"
      aria-label={t("fringers.hourglass.still")}
      {...useTap(() => passing.putOnTimer())}
    >
      <span class="timer-glass">
        <Hourglass fraction={1} running={false} />
      </span>
    </button>
  );
}
