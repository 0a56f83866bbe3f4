import { useLayoutEffect, useState } from "preact/hooks";

/** Aborted when the component unmounts, even if only the page's query has changed. */
export function useWhileShown(): AbortSignal {
  const [shown] = useState(() => new AbortController());
  useLayoutEffect(() => () => shown.abort(), []);
  return shown.signal;
}
