import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the same build be served under any sub-path.
  base: "./",
  build: {
    outDir: "../src/ringtable/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "assets/licences.txt" },
  },
});
