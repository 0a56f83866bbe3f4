import { Features } from "lightningcss";
import { defineConfig } from "vite";
import { containerUnits } from "./compat/containerUnits.ts";

/** Set by `:has()`, `dvh` and `<dialog>`, which index.html asks for. See docs/browsers.md. */
export const OLDEST_BROWSERS = { ios: "15.4", safari: "15.4", chrome: "108", firefox: "121" };

export default defineConfig({
  // Relative addresses let the same build be served under any sub-path.
  base: "./",
  css: {
    postcss: { plugins: [containerUnits] },
    // tokens.css needs the browser's own light-dark(), and asks for it first.
    lightningcss: { exclude: Features.LightDark },
  },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../src/ringtable/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "assets/licences.txt" },
  },
});
