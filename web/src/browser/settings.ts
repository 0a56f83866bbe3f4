import { stored } from "./stored";

/** This browser's preferences. An empty language follows the browser's own. */
export const settings = stored("settings", 1, { language: "", muted: false, leftHanded: false });

export function changeSettings(changes: Partial<typeof settings.value>): void {
  settings.value = { ...settings.value, ...changes };
}
