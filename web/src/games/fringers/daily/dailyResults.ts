import { DailyResults } from "../../../daily/DailyResults";
import { beats, SCORE } from "../puzzle/stars";

export const dailyResults = new DailyResults({ name: "daily", schema: SCORE, beats });
