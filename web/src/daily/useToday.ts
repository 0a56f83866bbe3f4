import { useEffect, useState } from "preact/hooks";
import { today } from "./days";

/** Polls, because a timer set for midnight is wrong after a sleep or a change of time zone. */
const LOOK_MS = 1000;

export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
