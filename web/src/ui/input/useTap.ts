import { useBareClick } from "./useBareClick";
import { usePress } from "./usePress";

/** A button's handlers that work while other fingers are down, when a browser sends no click. */
export function useTap(onTap: () => void) {
  return {
    ...useBareClick(onTap),
    ...usePress({ onTap, occasion: null }).handlers,
    // Or the click would land on whatever the tap has uncovered.
    onTouchStart: (event: TouchEvent) => event.preventDefault(),
  };
}
