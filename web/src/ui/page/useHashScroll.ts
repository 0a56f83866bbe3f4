import { useEffect } from "preact/hooks";
import { withoutTrailingPunctuation } from "../../browser/typed";

/** For matter that arrives after the browser has looked for the part that the address names. */
export function useHashScroll(): void {
  const id = withoutTrailingPunctuation(location.hash.slice(1));
  useEffect(() => document.getElementById(id)?.scrollIntoView(), []);
}
