import type { FringersView } from "../../../net/protocol.gen";
import { useDelayed } from "../../../ui/hooks/useDelayed";

const RESULT_DELAY_MS = 900;

/** The delay lets the last ring land, and keeps late taps off the result's buttons. */
export function useShowsResult({ phase }: FringersView): boolean {
  return useDelayed(phase === "won" || phase === "lost", RESULT_DELAY_MS);
}
