import { useLayoutEffect } from "preact/hooks";
import { keyName } from "../../../browser/keys";
import type { Passing } from "./Passing";

/**
 * Shortcuts, because Tab is too slow in a timed round. A digit is a finger: first mine, then my
 * left neighbour's, or with Shift my right neighbour's. C calls for the chosen finger, and T is the
 * hourglass.
 */
export function useKeys(passing: Passing, seat: number | undefined, call?: () => void): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const hand = seat && passing.hands.value[seat - 1];
      const modified = event.ctrlKey || event.altKey || event.metaKey || event.repeat;
      if (!hand || modified || document.querySelector("dialog[open]")) return;
      const finger = Number(event.code.match(/^(?:Digit|Numpad)([1-5])$/)?.[1]);
      const receiver = event.shiftKey ? hand.right : hand.left;
      const key = keyName(event);
      if (finger && receiver) passing.tap({ seat: passing.held.value ? receiver : seat, finger });
      else if (key === "escape") passing.putBack();
      else if (key === "c") call?.();
      else if (key === "t") document.querySelector<HTMLElement>("[data-drop=timer]")?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [passing, seat]);
}
