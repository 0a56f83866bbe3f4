import { useRef } from "preact/hooks";
import { type Finger, sameFinger } from "./hands";
import type { Passing } from "./Passing";

const WOBBLE_PX = 10;

interface Press {
  pointer: number;
  x: number;
  y: number;
  dragging: boolean;
}

/** A finger's handlers. Taps arrive as clicks, so keyboards and screen readers tap too. */
export function useDrag(passing: Passing, place: Finger) {
  const press = useRef<Press | null>(null);
  const dragEndedAt = useRef(Number.NEGATIVE_INFINITY);

  function release(event: PointerEvent): boolean {
    if (press.current?.pointer !== event.pointerId) return false;
    const { dragging } = press.current;
    press.current = null;
    if (dragging) dragEndedAt.current = event.timeStamp;
    return dragging && sameFinger(passing.held.value, place);
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || passing.draggedTo.value) return;
      dragEndedAt.current = Number.NEGATIVE_INFINITY;
      press.current = { pointer: event.pointerId, x: event.x, y: event.y, dragging: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const start = press.current;
      if (start?.pointer !== event.pointerId) return;
      if (!start.dragging && Math.hypot(event.x - start.x, event.y - start.y) > WOBBLE_PX) {
        start.dragging = !passing.draggedTo.value && passing.pickUp(place);
      }
      if (start.dragging && sameFinger(passing.held.value, place)) {
        passing.draggedTo.value = { x: event.x, y: event.y };
      }
    },
    onPointerUp(event: PointerEvent) {
      if (release(event)) drop(passing, place, document.elementFromPoint(event.x, event.y));
    },
    onPointerCancel(event: PointerEvent) {
      if (release(event)) passing.putBack();
    },
    onClick(event: MouseEvent) {
      // Browsers may follow the end of a drag with a click.
      if (event.timeStamp - dragEndedAt.current > 100) passing.tap(place);
    },
  };
}

function drop(passing: Passing, from: Finger, element: Element | null): void {
  const zone = element?.closest<HTMLElement>("[data-drop]")?.dataset.drop;
  const [seat, finger] = zone?.split(".").map(Number) ?? [];
  if (zone === "timer") passing.putOnTimer();
  else if (!seat || !finger) passing.putBack();
  // A drag that goes nowhere was a shaky tap: the ring stays picked up.
  else if (sameFinger(from, { seat, finger })) passing.draggedTo.value = null;
  else passing.putOn({ seat, finger });
}
