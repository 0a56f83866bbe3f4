import { defineConfig } from "vitest/config";
import { messages } from "./messages/plugin.ts";

export default defineConfig({
  plugins: [messages()],
  test: {
    // By default one core stays free, which on a small machine is half of them.
    maxWorkers: "100%",
    environment: "happy-dom",
    setupFiles: "src/testing/setup.ts",
    testTimeout: 60_000,
    restoreMocks: true,
    unstubGlobals: true,
  },
});
