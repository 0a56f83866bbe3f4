import { useRef } from "preact/hooks";

const ECHO_MS = 700;

/**
 * For buttons that follow the pointer themselves. Keyboards and screen readers send only a click:
 * this acts on that, and not on the click that echoes a lifted pointer.
 */
export function useBareClick(action: (event: MouseEvent) => void) {
  const liftedAt = useRef(Number.NEGATIVE_INFINITY);
  return {
    onPointerUpCapture(event: PointerEvent) {
      liftedAt.current = event.timeStamp;
    },
    onClick(event: MouseEvent) {
      if (event.detail === 0 || event.timeStamp - liftedAt.current > ECHO_MS) action(event);
    },
  };
}
