import { useLayoutEffect, useState } from "preact/hooks";

/** Aborted once the component has gone, also where the page stays and only its query changes. */
export function useWhileShown(): AbortSignal {
  const [shown] = useState(() => new AbortController());
  useLayoutEffect(() => () => shown.abort(), []);
  return shown.signal;
}
