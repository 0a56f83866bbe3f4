import { useEffect } from "preact/hooks";

/** For matter that arrives after the browser has looked for the part that the address names. */
export function useHashScroll(): void {
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);
}
