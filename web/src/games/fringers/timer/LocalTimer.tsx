import { t } from "../../../locales";
import { play } from "../../../sound";
import { notify } from "../../../ui/overlays/Notices";
import type { LocalSand } from "./LocalSand";
import { TimerButton } from "./TimerButton";

/** The button of a `LocalSand`. */
export function LocalTimer({ sand, onTurned }: { sand: LocalSand; onTurned?: () => void }) {
  const reading = sand.reading.value;

  function tryToTurn() {
    const refusal = sand.turn();
    if (!refusal) {
      play("turn");
      onTurned?.();
    } else if (refusal !== "just-turned") notify(t(`refusals.${refusal}`));
  }

  return (
    <TimerButton
      hourglass={reading}
      since={reading.at}
      running={reading.running}
      mine
      turn={tryToTurn}
    />
  );
}
