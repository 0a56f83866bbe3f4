import { query } from "../../browser/address";
import { withoutTrailingPunctuation } from "../../browser/typed";
import { DailyBoard } from "../daily/DailyBoard";
import { DayLoader } from "../daily/dailyPuzzle";
import { isDay } from "../daily/diary";
import { Overview } from "../daily/Overview";
import { useToday } from "../daily/useToday";
import "../daily/daily.css";

export default function DailyPage() {
  const today = useToday();
  const asked = withoutTrailingPunctuation(query.value.get("play") ?? "");
  const playing = isDay(asked);
  const day = playing ? asked : today;
  return (
    <DayLoader key={day} day={day}>
      {(loaded) => (playing ? <DailyBoard {...loaded} today={today} /> : <Overview {...loaded} />)}
    </DayLoader>
  );
}
