import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { goTo } from "../../browser/address";
import { SettingsButton, SettingsSheet } from "./Settings";

function show(page: string) {
  const app = (
    <>
      <SettingsButton key={page} />
      <SettingsSheet />
    </>
  );
  act(() => render(app, document.body));
}

test("the settings stay open when their page arrives, and close when it is left", () => {
  show("loading");
  act(() => document.querySelector("button")?.click());
  show("arrived");
  expect(document.querySelector("dialog h2")?.textContent).toBe("Settings");
  act(() => goTo("schools"));
  expect(document.querySelector("dialog")).toBeNull();
});
