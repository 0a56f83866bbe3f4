import { useEffect, useRef } from "preact/hooks";

/** Reacts when the value changes, but not to the one that the screen opened with. */
export function useChange<T>(value: T, react: (before: T) => void): void {
  const known = useRef(value);
  useEffect(() => {
    const before = known.current;
    known.current = value;
    if (before !== value) react(before);
  }, [value]);
}
