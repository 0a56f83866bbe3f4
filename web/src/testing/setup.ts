import { afterEach, beforeEach, vi } from "vitest";
import { loadLanguage } from "../locales";

await loadLanguage();

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("This test has no network.")));
});

afterEach(() => {
  vi.useRealTimers();
});
