/** What index.html needs of the messages before the page's script has come. */

import { chooseLanguage } from "../src/browser/languages.ts";

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Repeats each `<template data-each-language>`, with `{language}` and `{"an.id"}` filled in. */
export function inEachLanguage(html: string, texts: Map<string, Map<string, string>>): string {
  return html.replace(/<template data-each-language>(.*?)<\/template>/gs, (_, template: string) =>
    [...texts]
      .map(([language, byId]) =>
        template
          .replaceAll("{language}", language)
          .replace(/\{"(.+?)"\}/g, (_, id: string) => escaped(byId.get(id) ?? "")),
      )
      .join(""),
  );
}

const EARLY_FETCH = `<script>try {
  const metas = [...document.querySelectorAll("meta[name=words]")];
  const { language } = JSON.parse(localStorage["ringtable.settings"] ?? "{}");
  const chosen = (${chooseLanguage})(language, metas.map((meta) => meta.lang));
  import(metas.find((meta) => meta.lang === chosen).content).catch(() => {});
} catch {}</script>`;

/** Fetches the reader's words beside the main script, which would ask a round trip later. */
export function withEarlyFetch(html: string, addresses: Record<string, string>): string {
  // Outside the script, because the server changes addresses and allows scripts by their hash.
  const metas = Object.entries(addresses).map(
    ([language, address]) => `<meta name="words" lang="${language}" content="${address}" />`,
  );
  return html.replace(
    /<!-- The build puts a script here .*? -->/,
    () => metas.join("") + EARLY_FETCH,
  );
}
