import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { tooNewInScripts, tooNewInStyles } from "./tooNew.ts";

/** What the page uses although one of its oldest browsers lacks it, and why that does no harm. */
const HARMLESS_IN_SCRIPTS = {
  "asked for before it is used": [
    ".moveBefore",
    ".requestFullscreen",
    ".showPopover",
    "Document.exitFullscreen",
    "Document.fullscreenElement",
    "Document.fullscreenEnabled",
    "Navigator.audioSession",
    "Navigator.share",
    "Navigator.userActivation",
    "Navigator.vibrate",
    "Navigator.wakeLock",
  ],
  "only beside the engine, which needs a newer browser": [".adoptedStyleSheets", ".replaceSync"],
  "Preact's own names": [".displayName", ".dispose", "Symbol.dispose"],
  "base.css stands in for it": ["inert"],
  "without it, the confetti falls behind a sheet": ["popover"],
};
const HARMLESS_IN_STYLES = {
  "containers.ts stands in for it": ["container-type", "container_query_length_units"],
  "only the mouse's": ["cursor", "resize"],
  "known in grids, where it is used": ["align-content: start", "place-items: end"],
  "asked for before it is used": ["light-dark()"],
  "Safari forces no colours": ["(forced-colors)", "forced-color-adjust"],
  "without it, captions do not line up": ["grid-template-rows: subgrid"],
  "without it, the page may bounce": ["overscroll-behavior"],
  "without it, cards print within the browser's own margins": ["@page"],
};

const built = await build({ logLevel: "silent", build: { write: false } });
const { output } = built as Rolldown.RolldownOutput;

function besides(harmless: Record<string, string[]>, found: string[]): string[] {
  return found.filter((name) => !Object.values(harmless).flat().includes(name));
}

test("the built scripts, with their libraries, need nothing that is too new", () => {
  const found = tooNewInScripts(output.flatMap((file) => (file.type === "chunk" ? file.code : [])));
  expect(found).toContain("Navigator.vibrate");
  expect(besides(HARMLESS_IN_SCRIPTS, found)).toEqual([]);
}, 60_000);

test("the built styles need nothing that is too new", () => {
  const styles = output.flatMap((file) =>
    file.type === "asset" && file.fileName.endsWith(".css") ? String(file.source) : [],
  );
  const found = tooNewInStyles(styles.join(""));
  expect(found).toContain("container-type");
  expect(besides(HARMLESS_IN_STYLES, found)).toEqual([]);
}, 60_000);

test.each([
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["list.toSorted()", ".toSorted"],
  ["Object.groupBy(list, key)", "Object.groupBy"],
  ["requestIdleCallback(work)", "requestIdleCallback"],
  ["box.checkVisibility()", ".checkVisibility"],
  ["/(?<=a)b/", "lookbehind"],
  ["RegExp(`(?<!a)b`)", "lookbehind"],
])("%s is found", (code, name) => {
  expect(tooNewInScripts([code])).toEqual([name]);
});

test.each([
  ["a{color:color-mix(in srgb,var(--a),red)}", "color-mix()"],
  ["@container (min-width:1px){a{top:0}}", "@container"],
  ["@media (width>=1px){a{top:0}}", "media range"],
  ["a:popover-open{top:0}", ":popover-open"],
  ["a{text-wrap:balance}", "text-wrap"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{height:2lh}", "lh"],
])("%s is found", (code, name) => {
  expect(tooNewInStyles(code)).toEqual([name]);
});
