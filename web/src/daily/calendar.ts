/** Weeks and months, apart from `days.ts` to keep them out of the first load. */

import { language } from "../locales";
import { shifted } from "./days";

const DAYS_IN_A_WEEK = 7;
const MOST_DAYS_IN_A_MONTH = 31;

/** 0 for a Monday, up to 6 for a Sunday. */
export function sinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % DAYS_IN_A_WEEK;
}

/** From Monday to Sunday. */
export function weekOf(day: string): string[] {
  const monday = shifted(day, -sinceMonday(day));
  return Array.from({ length: DAYS_IN_A_WEEK }, (_, index) => shifted(monday, index));
}

/** A month is named by its first day. */
export function monthOf(day: string): string {
  return `${day.slice(0, -2)}01`;
}

export function daysOf(month: string): string[] {
  const days = Array.from({ length: MOST_DAYS_IN_A_MONTH }, (_, index) => shifted(month, index));
  return days.filter((day) => monthOf(day) === month);
}

export function monthBefore(month: string): string {
  return monthOf(shifted(month, -1));
}

export function monthAfter(month: string): string {
  return monthOf(shifted(month, MOST_DAYS_IN_A_MONTH));
}

export function spellDay(day: string, style: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language(), { ...style, timeZone: "UTC" });
}
