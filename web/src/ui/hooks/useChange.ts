import { useEffect, useRef } from "preact/hooks";

/** Calls `react` when the value changes, but not for the initial value. */
export function useChange<T>(value: T, react: (before: T) => void): void {
  const known = useRef(value);
  useEffect(() => {
    const before = known.current;
    known.current = value;
    if (before !== value) react(before);
  }, [value]);
}
