import { signal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { expect, onTestFinished, test, vi } from "vitest";
import { allowTranslators, keepUntranslated } from "./machineTranslation";

const settle = () => vi.advanceTimersByTimeAsync(0);

function show(Screen: () => ComponentChildren): HTMLElement {
  const root = document.body.appendChild(document.createElement("div"));
  render(<Screen />, root);
  onTestFinished(allowTranslators(root));
  return root;
}

/** As Chrome does it, into a language of capital letters. */
function translate(parent: Element, tag: string | null = "font"): void {
  for (const node of [...parent.childNodes]) {
    if (node instanceof Element && !node.matches("font, bdi")) translate(node, tag);
    if (!(node instanceof Text) || !node.data.trim()) continue;
    const words = node.data.toUpperCase();
    node.replaceWith(
      tag ? Object.assign(document.createElement(tag), { textContent: words }) : words,
    );
  }
}

test.each(["font", null])("text keeps changing, and the rest stays translated: %s", async (tag) => {
  const seconds = signal(30);
  const root = show(() => (
    <>
      <h1>sand </h1>
      <p>{seconds.value} seconds</p>
    </>
  ));
  translate(root, tag);
  await settle();
  expect(root.textContent).toBe("SAND 30 SECONDS");
  for (const left of [29, 28]) {
    seconds.value = left;
    await settle();
    expect(root.textContent).toBe(`SAND ${left} seconds`);
    translate(root.querySelector("p") as Element, tag);
  }
});

test("a signal that is shown directly keeps changing", async () => {
  const words = signal("one");
  const root = show(() => <p>{words}</p>);
  translate(root);
  await settle();
  words.value = "two";
  await settle();
  expect(root.innerHTML).toBe("<p>two</p>");
});

test("whatever comes, goes or moves, the page is what it would be untranslated", async () => {
  const parts = signal<ComponentChildren[]>([]);
  const root = show(() => <p>{parts.value}</p>);
  const [b, i] = [<b key="b">b</b>, <i key="i">i</i>];
  const choices = ["one ", "two ", null, b, i];
  let seed = 7;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  for (let turn = 0; turn < 300; turn++) {
    parts.value = [...new Set([pick(), pick(), pick(), pick()])];
    await settle();
    const plain = parts.value.map((part) => (part === b ? "b" : part === i ? "i" : part));
    expect(root.textContent?.toLowerCase()).toBe(plain.join(""));
    translate(root);
  }
});

test("words that the other language had put in another order return in ours", async () => {
  const count = signal(1);
  const root = show(() => (
    <p>
      <b>gold</b> for {count.value} <i>riders</i>
    </p>
  ));
  translate(root);
  root.querySelector("p")?.prepend(root.querySelector("i") as Element);
  await settle();
  count.value = 2;
  await settle();
  expect(root.textContent).toBe("GOLD for 2 RIDERS");
});

test("the original is shown again when the translator puts our node back", async () => {
  const root = show(() => <p>hello</p>);
  const ours = root.querySelector("p")?.firstChild as Node;
  translate(root);
  await settle();
  root.querySelector("font")?.replaceWith(ours);
  await settle();
  expect(root.innerHTML).toBe("<p>hello</p>");
});

test("a table's code is kept from the translator", async () => {
  const root = show(() => <p>Table HUND</p>);
  root.querySelector("p")?.replaceChildren("Tisch DOG");
  await settle();
  expect(root.textContent).toBe("Table HUND");
  expect(root.querySelector("bdi")?.textContent).toBe("HUND");
});

test("a name within a sentence is kept from the translator", async () => {
  const name = signal("Rose (2*)");
  keepUntranslated(name.value);
  const root = show(() => <p>{`waiting for ${name.value}`}</p>);
  for (const _try of [1, 2]) {
    translate(root);
    await settle();
  }
  expect(root.textContent).toBe("WAITING FOR Rose (2*)");
  name.value = "Iris";
  await settle();
  expect(root.innerHTML).toBe("<p>waiting for Iris</p>");
});
