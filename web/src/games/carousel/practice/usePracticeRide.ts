import { useEffect, useMemo } from "preact/hooks";
import type { WrittenRide } from "../../../net/protocol.gen";
import { PracticeRide } from "./PracticeRide";

/** Begins afresh whenever it is given another ride. */
export function usePracticeRide(ridden: WrittenRide, waits = false): PracticeRide {
  const ride = useMemo(() => new PracticeRide(ridden, waits), [JSON.stringify(ridden)]);
  useEffect(() => () => ride.close(), [ride]);
  return ride;
}
