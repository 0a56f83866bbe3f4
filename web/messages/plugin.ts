/**
 * Compiles the catalogues into two scripts a language: `first` has the messages that the first load
 * names, and `rest` those of the pages that are fetched later.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin, Rolldown } from "vite";
import { LANGUAGES } from "../src/browser/languages.ts";
import { readCatalogues, textsIn } from "./catalogues.ts";
import { inEachLanguage, withEarlyFetch } from "./html.ts";
import { idsNamedIn } from "./usage.ts";

const INDEX = "virtual:catalogues";
const PART = /^\0virtual:catalogues\/words-(.+)-(first|rest)$/;
const languages = Object.keys(LANGUAGES);

type Chunks = Record<string, Rolldown.RenderedChunk>;

function partId(language: string, part: "first" | "rest"): string {
  return `${INDEX}/words-${language}-${part}`;
}

function indexScript(): string {
  const loaders = languages.map(
    (language) => `"${language}": {
      first: () => import("${partId(language, "first")}"),
      rest: () => import("${partId(language, "rest")}"),
    }`,
  );
  return `export default { ${loaders.join(", ")} };`;
}

function partScript(texts: [id: string, text: string][]): string {
  const compiled = texts.map(([id, text]) => [id, compileMessageOrThrow(text)]);
  return `export default ${JSON.stringify(Object.fromEntries(compiled))};`;
}

function firstLoad(chunks: Chunks): Rolldown.RenderedChunk[] {
  const found = new Set(Object.values(chunks).filter((chunk) => chunk.isEntry));
  for (const { imports } of found) {
    for (const name of imports) if (chunks[name]) found.add(chunks[name]);
  }
  return [...found];
}

function sourcesOf(chunks: Rolldown.RenderedChunk[]): string[] {
  const paths = chunks
    .flatMap((chunk) => chunk.moduleIds)
    .filter((id) => /^[^\0]+\.tsx?$/.test(id));
  return paths.map((path) => readFileSync(path, "utf8"));
}

export function messages(): Plugin {
  let root = ".";
  return {
    name: "messages",
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),

    // Each part has every message at first, and keeps them all under Vitest and `make dev`.
    load(id) {
      if (id === `\0${INDEX}`) return indexScript();
      const [, language] = PART.exec(id) ?? [];
      if (!language) return;
      const catalogues = readCatalogues(root);
      for (const { path } of catalogues) this.addWatchFile(join(root, path));
      return partScript([...textsIn(catalogues, language)]);
    },

    renderChunk(_code, chunk, _options, { chunks }) {
      const [, language, part] = PART.exec(chunk.facadeModuleId ?? "") ?? [];
      if (!language) return;
      const texts = textsIn(readCatalogues(root), language);
      const ids = [...texts.keys()];
      const first = idsNamedIn(sourcesOf(firstLoad(chunks)), ids);
      return partScript([...texts].filter(([id]) => first.has(id) === (part === "first")));
    },

    transformIndexHtml(html, { bundle }) {
      const catalogues = readCatalogues(root);
      const texts = new Map(languages.map((language) => [language, textsIn(catalogues, language)]));
      const addresses = Object.values(bundle ?? {}).flatMap((file) => {
        const [, language, part] =
          (file.type === "chunk" && PART.exec(file.facadeModuleId ?? "")) || [];
        return part === "first" ? [[language, `./${file.fileName}`]] : [];
      });
      const page = inEachLanguage(html, texts);
      return bundle ? withEarlyFetch(page, Object.fromEntries(addresses)) : page;
    },

    writeBundle({ dir = "" }) {
      const [catalogues, path] = [readCatalogues(root), join(dir, "assets", "manifest.json")];
      const descriptions = Object.fromEntries(
        languages.map((each) => [each, textsIn(catalogues, each).get("common.tagline")]),
      );
      const manifest = JSON.parse(readFileSync(path, "utf8"));
      writeFileSync(path, JSON.stringify({ ...manifest, description_localized: descriptions }));
    },
  };
}
