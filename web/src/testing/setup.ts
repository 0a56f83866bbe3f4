import { afterEach, beforeEach, vi } from "vitest";
import { runEffectsAtOnce } from "../browser/effects";
import { loadLanguage } from "../locales";

await loadLanguage();
runEffectsAtOnce();

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("This test has no network.")));
});

afterEach(() => {
  vi.useRealTimers();
});
