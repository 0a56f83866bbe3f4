import { useLayoutEffect, useRef } from "preact/hooks";

/** For a heading with `tabIndex={-1}`: it takes the focus when its screen replaces another. */
export function useArrivalFocus<T extends HTMLElement>(screen?: unknown) {
  const heading = useRef<T>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [screen]);
  return heading;
}
