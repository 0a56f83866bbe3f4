import { useEffect, useState } from "preact/hooks";
import { study } from "../../net/api";
import type { Counted, RingCount } from "../../net/protocol.gen";

/** The engine's count of a ride. The last one stays until the next has come. */
export function useCount(counted: Counted): RingCount | null {
  const [count, setCount] = useState<RingCount | null>(null);
  useEffect(() => {
    let wanted = true;
    study("carousel/count", counted).then((answer) => wanted && answer && setCount(answer));
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(counted)]);
  return count;
}
