import { useState } from "preact/hooks";

/** Options that show a change until the server answers, so that quick taps build on each other. */
export function useOptions<Options>(stored: Options, send: (wanted: Options) => Promise<unknown>) {
  const [unanswered, setUnanswered] = useState<Options>();
  const options = unanswered ?? stored;

  async function change(changes: object) {
    const next = { ...options, ...changes };
    setUnanswered(next);
    await send(next);
    setUnanswered((latest) => (latest === next ? undefined : latest));
  }

  return [options, change] as const;
}
