import { useRef } from "preact/hooks";
import type { HourglassView } from "../../../net/protocol.gen";
import { useElapsed } from "../../../ui/hooks/useElapsed";

const LOW_MS = 7000;
/** A larger gain of sand is not a delayed message, but a pause that this screen missed. */
const MAX_LATENCY_MS = 2000;

export interface Sand {
  hourglass: HourglassView;
  /** When `hourglass` was received, on `performance.now`. */
  since: number;
  running: boolean;
  botMinds?: boolean;
}

/** Interpolates the sand between messages. A delayed message never makes the sand go up. */
export function useSand({ hourglass, since, running, botMinds }: Sand) {
  const { capacity_ms, left_ms, spare_rings, given_back_ms } = hourglass;
  const run = `${spare_rings} ${given_back_ms}`;
  const known = useRef<{ run: string; emptyAt: number } | null>(null);
  const sameRun = running && known.current?.run === run ? known.current : null;
  const surplus = sameRun ? since + left_ms - sameRun.emptyAt : 0;
  const lateness = surplus > 0 && surplus < MAX_LATENCY_MS ? surplus : 0;
  known.current = running ? { run, emptyAt: since + left_ms - lateness } : null;

  const left = Math.max(0, left_ms - lateness - useElapsed(since, running));
  const low = running && left < Math.min(LOW_MS, capacity_ms / 2) && !(botMinds && spare_rings > 0);
  return { left, seconds: Math.ceil(left / 1000), low };
}
