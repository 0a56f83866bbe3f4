/** What MDN's data says that one of our oldest browsers lacks, and where built code uses it. */

import data, { type Identifier } from "@mdn/browser-compat-data" with { type: "json" };
import { parseAst } from "vite";
import { OLDEST_BROWSERS } from "../vite.config.ts";

const { ios, safari, chrome, firefox } = OLDEST_BROWSERS;
const OLDEST = { safari_ios: ios, safari, chrome, chrome_android: chrome, firefox };

type Browser = keyof typeof OLDEST;

function lacks(browser: Browser, feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support[browser];
  const hasIt = [support ?? []].flat().some((each) => {
    const since = Number.parseFloat(String(each.version_added).replace("≤", ""));
    const isPlain = !each.flags && !each.prefix && !each.alternative_name;
    const isGone = Number.parseFloat(String(each.version_removed)) <= Number(OLDEST[browser]);
    return isPlain && !isGone && since <= Number(OLDEST[browser]);
  });
  return !!support && !hasIt;
}

function isTooNew(feature: Identifier | undefined): boolean {
  return (Object.keys(OLDEST) as Browser[]).some((browser) => lacks(browser, feature));
}

function children(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries<Identifier>(feature ?? {}).filter(([name]) => name !== "__compat");
}

const GLOBALS = [...children(data.api), ...children(data.javascript.builtins)];
const MEMBERS = GLOBALS.flatMap(([owner, feature]) =>
  children(feature).map(([name, member]) => ({
    owner,
    name: name.replace(/_static$/, "").replace(/^(.*)_event$/, "on$1"),
    isTooNew: isTooNew(member),
    hasOldOwner: !isTooNew(feature),
  })),
);

/** Such as `Iterator`, and `AbortSignal.timeout`. */
export const TOO_NEW_APIS = new Set([
  ...GLOBALS.filter(([, feature]) => isTooNew(feature)).map(([name]) => name),
  ...MEMBERS.filter((each) => each.isTooNew && each.hasOldOwner).map(
    ({ owner, name }) => `${owner}.${name}`,
  ),
]);
// `Response.json()` is new, and a response's `json()` is not.
for (const { owner, name, isTooNew } of MEMBERS) {
  if (!isTooNew) TOO_NEW_APIS.delete(`${owner}.${name}`);
}

/** Built code has no types, so a member counts only if no old API has one of its name. */
const TOO_NEW_MEMBERS = new Set(
  MEMBERS.filter((each) => each.isTooNew && each.hasOldOwner).map(({ name }) => name),
);
for (const { name, isTooNew } of MEMBERS) if (!isTooNew) TOO_NEW_MEMBERS.delete(name);

/** Attributes end up as keys of objects. Most of the others are also everyday words. */
const NEW_ATTRIBUTES = ["inert", "popover", "popovertarget", "commandfor", "closedby"];

// biome-ignore lint/suspicious/noExplicitAny: any node of a syntax tree
type SyntaxNode = Record<string, any>;

function* walk(node: SyntaxNode): Generator<SyntaxNode> {
  yield node;
  for (const [field, child] of Object.entries(node)) {
    const isLabel = (field === "key" || field === "property") && !node.computed;
    if (child && typeof child === "object" && !isLabel) yield* walk(child);
  }
}

export function tooNewInScripts(scripts: string[]): string[] {
  const nodes = scripts.flatMap((script) => [...walk(parseAst(script))]);
  const ourOwn = new Set(nodes.map((node) => node.key?.name));
  const found = nodes.flatMap((node) => {
    if (/\(\?<[=!]/.test(node.regex?.pattern ?? node.value?.cooked ?? "")) return "lookbehind";
    if (node.type === "Property" && NEW_ATTRIBUTES.includes(node.key.name)) return node.key.name;
    if (node.type === "Identifier") {
      const isNew = TOO_NEW_APIS.has(node.name) || TOO_NEW_APIS.has(`Window.${node.name}`);
      return isNew ? node.name : [];
    }
    if (node.type !== "MemberExpression" || node.computed) return [];
    const [owner, name] = [node.object.name?.replace(/^[a-z]/, capital), node.property.name];
    if (TOO_NEW_APIS.has(`${owner}.${name}`)) return `${owner}.${name}`;
    const isMinified = name.length < 3;
    return TOO_NEW_MEMBERS.has(name) && !ourOwn.has(name) && !isMinified ? `.${name}` : [];
  });
  return [...new Set(found)].sort();
}

function capital(letter: string): string {
  return letter.toUpperCase();
}

/** Functions lie at any depth, as in `color.color-mix`. */
function cssTypes(feature: Identifier): [string, Identifier][] {
  return children(feature).flatMap((child) => [child, ...cssTypes(child[1])]);
}

const { properties, selectors, types, "at-rules": atRules } = data.css;
const CSS_TYPES = cssTypes(types as Identifier);
const UNITS = { "cq\\w+": "container_query_length_units", "r?lh": "lh", cap: "cap" };

/** For minified CSS, which the build has already lowered as far as it can. */
export function tooNewInStyles(css: string): string[] {
  const found = new Set<string>();
  const check = (name: string, feature: Identifier | undefined) =>
    isTooNew(feature) && found.add(name);
  for (const [, head = ""] of css.matchAll(/([^{};]*)\{/g)) {
    const [, rule] = /^@([\w-]+)/.exec(head) ?? [];
    if (rule) check(`@${rule}`, atRules?.[rule]);
    for (const [, name = ""] of head.matchAll(rule ? /\(([\w-]+)/g : /:(\w[\w-]*)/g)) {
      check(rule ? `(${name})` : `:${name}`, rule ? atRules?.[rule]?.[name] : selectors?.[name]);
    }
    if (rule === "media" && /[<>]/.test(head)) check("media range", atRules?.media?.range_syntax);
  }
  for (const [, block = ""] of css.matchAll(/\{([^{}]*)\}/g)) {
    for (const [, name = "", value = ""] of block.matchAll(/([\w-]+):([^;]*)/g)) {
      if (name.startsWith("-webkit-") || block.includes(`-webkit-${name}:`)) continue;
      check(name, properties?.[name]);
      for (const [, word = "", bracket] of value.matchAll(/([a-z][\w-]*)(\()?/g)) {
        const keyword = name === "cursor" ? name : `${name}: ${word}`;
        if (!isTooNew(properties?.[name])) check(keyword, properties?.[name]?.[word]);
        if (bracket) check(`${word}()`, CSS_TYPES.find(([type]) => type === word)?.[1]);
      }
      for (const [unit, feature] of Object.entries(UNITS)) {
        if (new RegExp(`\\d${unit}\\b`).test(value)) check(feature, types?.length?.[feature]);
      }
    }
  }
  return [...found].sort();
}
