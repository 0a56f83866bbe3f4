/**
 * A browser's translator replaces text nodes, while Preact goes on writing to the old ones. So each
 * old node is put back into the page, emptied. When Preact changes it or a sibling, the translation
 * is removed and our text restored, to be translated again.
 */

import { options } from "preact";

interface Translated {
  /** Preact's nodes, in their order before the translation. */
  ours: Node[];
  /** The text that each emptied node had. */
  words: Map<Node, string>;
}

const translated = new WeakMap<Node, Translated>();
const names = new Set<string>();

/** For a name that may stand within a sentence, where no `translate` attribute can mark it. */
export function keepUntranslated(name: string): void {
  if (name) names.add(name);
}

/** The odd parts are names and table codes. */
function splitAtNames(sentence: string): string[] {
  const known = [...names]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[$(-+./?[-^{-}]/g, "\\$&"));
  const word = new RegExp(`(^|\\P{L})(${[...known, "[A-Z]{4}"].join("|")})(?!\\p{L})`, "gu");
  return sentence.replace(word, "$1\0$2\0").split("\0");
}

/** Call it after the first render. It works until the function that it returns is called. */
export function allowTranslators(root: Node): () => void {
  const observer = new MutationObserver((records) => handle(records, false));

  function handle(records: MutationRecord[], areOurs: boolean): void {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const { type, target } = record;
      if (type === "childList") byParent.set(target, [...(byParent.get(target) ?? []), record]);
      // Signals write to text nodes between renders, too.
      else if (target.parentNode && translated.get(target.parentNode)?.words.delete(target)) {
        byParent.set(target.parentNode, byParent.get(target.parentNode) ?? []);
      }
    }
    for (const [parent, changes] of byParent) {
      if (areOurs || !changes.length) restore(parent, changes);
      else makeRoom(parent, changes);
    }
    observer.takeRecords();
  }

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(observer.takeRecords(), false);
      render();
      handle(observer.takeRecords(), true);
    });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  return () => {
    observer.disconnect();
    delete options.debounceRendering;
  };
}

function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function strangers(parent: Node, ours: Node[]): ChildNode[] {
  return [...parent.childNodes].filter((child) => !ours.includes(child));
}

/** Puts our emptied nodes back after a translator has replaced them. */
function makeRoom(parent: Node, changes: MutationRecord[]): void {
  const { ours, words } = translated.get(parent) ?? {
    ours: childrenBefore(parent, changes),
    words: new Map<Node, string>(),
  };
  const taken = ours.filter((node) => node instanceof Text && node.parentNode !== parent);
  if (!taken.length && !words.size) return;
  translated.set(parent, { ours, words });
  for (const node of taken) {
    if (!words.has(node)) words.set(node, node.nodeValue ?? "");
    node.nodeValue = "";
    const next = ours.slice(ours.indexOf(node)).find((later) => later.parentNode === parent);
    parent.insertBefore(node, next ?? null);
  }
  const translation = strangers(parent, ours)
    .map((node) => node.textContent)
    .join("");
  const named = [...words.values()].flatMap((sentence) =>
    splitAtNames(sentence).filter((_, index) => index % 2),
  );
  // "Show original" has removed the translation.
  if (!translation) restore(parent, []);
  else if (
    (parent as HTMLElement).translate !== false &&
    named.some((name) => !translation.includes(name))
  ) {
    for (const node of strangers(parent, ours)) node.remove();
    for (const [node, sentence] of words) parent.insertBefore(withNamesMarked(sentence), node);
  }
}

/** The sentence with its names marked as untranslatable, for the translator's next try. */
function withNamesMarked(sentence: string): Node {
  const parts = splitAtNames(sentence).map((part, index) => {
    if (index % 2 === 0) return part;
    return Object.assign(document.createElement("bdi"), { textContent: part, translate: false });
  });
  const whole = document.createElement("span");
  whole.append(...parts);
  return whole;
}

/** Removes the translation after Preact has changed one of the nodes. */
function restore(parent: Node, changes: MutationRecord[]): void {
  const before = translated.get(parent);
  if (!before) return;
  translated.delete(parent);
  const placed = changes.flatMap((change) => [...change.addedNodes]);
  for (const node of strangers(parent, [...before.ours, ...placed])) node.remove();
  for (const [node, words] of before.words) node.nodeValue = words;
  // The translator may have reordered them.
  const kept = before.ours.filter((node) => node.parentNode === parent && !placed.includes(node));
  const order = [...parent.childNodes].map((node) => (placed.includes(node) ? node : kept.shift()));
  order.forEach((node, index) => {
    const present = parent.childNodes[index] ?? null;
    if (node && node !== present) parent.insertBefore(node, present);
  });
}
