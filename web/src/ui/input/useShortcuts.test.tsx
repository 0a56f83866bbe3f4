import { render } from "preact";
import { expect, onTestFinished, test } from "vitest";
import { useShortcuts } from "./useShortcuts";

function actionsAfter(...presses: KeyboardEventInit[]): string {
  const done: string[] = [];
  const keys = ["t", "p", "c", "u", "arrowleft"];
  function Screen() {
    useShortcuts(Object.fromEntries(keys.map((key) => [key, () => done.push(key)])));
    return null;
  }
  render(<Screen />, document.body);
  onTestFinished(() => render(null, document.body));
  for (const press of presses) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { ...press, bubbles: true }));
  }
  return done.join(" ");
}

test.each([
  ["Russian", "е", "KeyT", "t"],
  ["Russian with Caps Lock", "З", "KeyP", "p"],
  ["Greek", "ψ", "KeyC", "c"],
  ["Thai, where it is a vowel mark", "ี", "KeyU", "u"],
  ["Dvorak's T", "t", "KeyK", "t"],
  ["Dvorak's Y, on the T key", "y", "KeyT", ""],
  ["BÉPO's È, on the T key", "è", "KeyT", ""],
  ["AZERTY", "T", "KeyT", "t"],
])("%s", (_layout, key, code, action) => {
  expect(actionsAfter({ key, code })).toBe(action);
});

test("a held letter acts once, and a held arrow goes on", () => {
  const held = (key: string) => [{ key }, { key, repeat: true }];
  expect(actionsAfter(...held("t"), ...held("ArrowLeft"))).toBe("t arrowleft arrowleft");
});
