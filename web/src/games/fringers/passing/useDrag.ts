import { useRef } from "preact/hooks";
import { useBareClick } from "../../../ui/input/useBareClick";
import { type Finger, sameFinger } from "../hands";
import type { Passing } from "./Passing";

const WOBBLE_PX = 10;

interface Press {
  pointer: number;
  x: number;
  y: number;
  dragging: boolean;
}

/** A finger's handlers: it can be tapped, or its ring dragged. */
export function useDrag(passing: Passing, place: Finger) {
  const press = useRef<Press | null>(null);

  function release(event: PointerEvent): "tap" | "drag" | null {
    if (press.current?.pointer !== event.pointerId) return null;
    const { dragging } = press.current;
    press.current = null;
    if (!dragging) return "tap";
    return sameFinger(passing.held.value, place) ? "drag" : null;
  }

  return {
    ...useBareClick(() => passing.tap(place)),
    // Otherwise the browser treats a drag as a fling, and swallows the next tap to stop it.
    onTouchStart: (event: TouchEvent) => event.preventDefault(),
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || passing.draggedTo.value) return;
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
      const gesture = release(event);
      if (gesture === "tap") passing.tap(place);
      if (gesture === "drag") drop(passing, place, document.elementFromPoint(event.x, event.y));
    },
    onPointerCancel(event: PointerEvent) {
      if (release(event) === "drag") passing.putBack();
    },
  };
}

function drop(passing: Passing, from: Finger, element: Element | null): void {
  const zone = element?.closest<HTMLElement>("[data-drop]")?.dataset.drop;
  const [seat, finger] = zone?.split(".").map(Number) ?? [];
  if (zone === "timer") passing.putOnTimer();
  else if (!seat || !finger) passing.putBack();
  // A drag that ends on its own finger counts as a tap: the ring stays picked up.
  else if (sameFinger(from, { seat, finger })) passing.draggedTo.value = null;
  else passing.putOn({ seat, finger });
}
