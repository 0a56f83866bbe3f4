import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test } from "vitest";
import { Confirmation, useConfirm } from "./Confirmation";

let confirm: ReturnType<typeof useConfirm>;
let answer: Promise<boolean>;

function Asker() {
  confirm = useConfirm();
  return null;
}

const show = (withAsker: boolean) =>
  act(() => render([withAsker && <Asker />, <Confirmation key="sheet" />], document.body));

beforeEach(async () => {
  await show(true);
  await act(() => {
    answer = confirm({ title: "Stop?", loss: "The round ends.", yes: "Yes, stop" });
  });
});
afterEach(() => render(null, document.body));

test.each([
  ["Yes, stop", true],
  ["No, go back", false],
  ["Close", false],
])("%s gives %s, and closes the sheet", async (name, expected) => {
  const named = [...document.querySelectorAll("button")].find(
    (button) => (button.getAttribute("aria-label") ?? button.textContent) === name,
  );
  await act(() => named?.click());
  expect([await answer, document.querySelector("dialog")]).toEqual([expected, null]);
});

test("a question goes with the screen that asked it, as a no", async () => {
  await show(false);
  expect([await answer, document.querySelector("dialog")]).toEqual([false, null]);
});
