import { useEffect } from "preact/hooks";
import { withoutTrailingPunctuation } from "../../browser/typed";

/** Scrolls to the address's #fragment, for content that arrives after the browser has tried to. */
export function useHashScroll(): void {
  const id = withoutTrailingPunctuation(location.hash.slice(1));
  useEffect(() => document.getElementById(id)?.scrollIntoView(), []);
}
