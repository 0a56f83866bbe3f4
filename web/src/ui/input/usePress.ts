import { useEffect, useRef, useState } from "preact/hooks";

export const HOLD_MS = 800;

interface PressOptions {
  onTap: () => void;
  /** Without it, a press of any length is a tap. */
  onHold?: () => void;
  /** A hold is cancelled when this changes. */
  occasion: unknown;
}

/** Tells a tap from a long press. */
export function usePress({ onTap, onHold, occasion }: PressOptions) {
  const pressed = useRef(false);
  const [hold, setHold] = useState<{ occasion: unknown; act: () => void }>();
  const holding = hold !== undefined && hold.occasion === occasion;

  function release(): boolean {
    const wasPressed = pressed.current;
    pressed.current = false;
    setHold(undefined);
    return wasPressed;
  }

  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(() => release() && hold.act(), HOLD_MS);
    return () => clearTimeout(timer);
  }, [holding, hold]);

  const handlers = {
    onPointerDown(event: PointerEvent) {
      pressed.current = event.button === 0;
      if (pressed.current && onHold) setHold({ occasion, act: onHold });
    },
    onPointerUp: () => release() && onTap(),
    onPointerLeave: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => event.preventDefault(),
  };
  return { holding, handlers };
}
