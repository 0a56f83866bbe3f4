import { useRef, useState } from "preact/hooks";

/**
 * For controls that start a command. While the promise of one action is pending, `busy` is true and
 * `run` ignores further ones. An action that returns no promise is over at once.
 */
export function useBusy(): [busy: boolean, run: (action: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  // A second tap can come before the first has been drawn.
  const pending = useRef(false);

  function mark(isPending: boolean): void {
    pending.current = isPending;
    setBusy(isPending);
  }

  function run(action: () => unknown): void {
    if (pending.current) return;
    const outcome = action();
    if (!(outcome instanceof Promise)) return;
    mark(true);
    outcome.finally(() => mark(false));
  }

  return [busy, run];
}
