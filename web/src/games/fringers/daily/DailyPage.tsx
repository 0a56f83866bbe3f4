import { query } from "../../../browser/address";
import { withoutTrailingPunctuation } from "../../../browser/typed";
import { isDay } from "../../../daily/days";
import { useToday } from "../../../daily/useToday";
import { DailyBoard } from "./DailyBoard";
import { DailyOverview } from "./DailyOverview";
import { DayLoader } from "./dailyPuzzle";
import "./DailyPage.css";

export default function DailyPage() {
  const today = useToday();
  const asked = withoutTrailingPunctuation(query.value.get("play") ?? "");
  const playing = isDay(asked);
  const day = playing ? asked : today;
  return (
    <DayLoader key={day} day={day}>
      {(loaded) =>
        playing ? <DailyBoard {...loaded} today={today} /> : <DailyOverview {...loaded} />
      }
    </DayLoader>
  );
}
