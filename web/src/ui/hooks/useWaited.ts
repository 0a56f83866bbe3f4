import { useEffect, useState } from "preact/hooks";

/** Whether `ms` have passed since the component mounted and since `occasion` last changed. */
export function useWaited(ms: number, occasion = ""): boolean {
  const [waitedFor, setWaitedFor] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setWaitedFor(occasion), ms);
    return () => clearTimeout(timer);
  }, [ms, occasion]);
  return waitedFor === occasion;
}
