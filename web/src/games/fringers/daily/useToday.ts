import { useEffect, useState } from "preact/hooks";
import { today } from "./dailyResults";

/** One timer set for midnight would be late after the device has slept, or changed its time zone. */
const LOOK_MS = 1000;

export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
