import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Features } from "lightningcss";
import { defineConfig, type Plugin } from "vite";
import { containerUnits } from "./compat/containerUnits.ts";
import { messages } from "./messages/plugin.ts";

/** Set by `:has()`, `dvh` and `<dialog>`, which index.html asks for. See docs/play/browsers.md. */
export const OLDEST_BROWSERS = { ios: "15.4", safari: "15.4", chrome: "108", firefox: "121" };

/** Writes a `.gz` beside each text asset, for the server to send as it is. */
const gzipAssets: Plugin = {
  name: "gzip-assets",
  writeBundle({ dir = "" }) {
    const assets = join(dir, "assets");
    for (const name of readdirSync(assets).filter((name) => /\.(css|js|svg)$/.test(name))) {
      const file = join(assets, name);
      writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
    }
  },
};

/** The engine's build packs Pyodide's WebAssembly, so Vite must not add a second copy. */
const withoutWasm: Plugin = {
  name: "without-wasm",
  enforce: "pre",
  transform: (code) => code.replace(/new URL\("pyodide\.asm\.wasm",\s*import\.meta\.url\)/, '""'),
};

export default defineConfig({
  // Relative addresses let the same build be served under any sub-path.
  base: "./",
  plugins: [messages(), gzipAssets],
  css: {
    postcss: { plugins: [containerUnits] },
    // tokens.css needs the browser's own light-dark(), and asks for it first.
    lightningcss: { exclude: Features.LightDark },
  },
  // For `make dev`, which runs the Python server on this port.
  server: {
    proxy: {
      "^/(api/|paper/|healthz$|[tg]/[^/]+/(socket$|[\\w/]+\\.(svg|json|csv)))": {
        target: "http://127.0.0.1:5174",
        ws: true,
      },
    },
  },
  worker: {
    format: "es",
    plugins: () => [withoutWasm],
    rolldownOptions: {
      // Pyodide asks for these only under Node.
      external: [/^node:/, "ws"],
      logLevel: "silent",
      output: {
        // A service worker serves only its own folder and below.
        entryFileNames: ({ name }) =>
          name === "serviceWorker" ? "sw.js" : "assets/[name]-[hash].js",
      },
    },
  },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../src/ringtable/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: "assets/licences.txt" },
  },
});
