import { t } from "../locales";
import { streakOn } from "./DailyResults";
import "./Streak.css";

export function streakWords(today: string): string {
  return t("daily.streak", { days: streakOn(today) });
}

export function Streak({ today }: { today: string }) {
  return <p class="streak">{streakWords(today)}</p>;
}
