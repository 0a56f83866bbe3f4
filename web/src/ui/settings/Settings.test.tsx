import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { goTo } from "../../browser/address";
import { settings } from "../../browser/settings";
import { loadLanguage } from "../../locales";
import { Notices, notify } from "../overlays/Notices";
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

test("no notice stays in the old language", async () => {
  notify("Not yet", "news");
  act(() => render(<Notices />, document.body));
  expect(document.body.textContent).toBe("Not yet");
  settings.change({ language: "de" });
  await act(loadLanguage);
  expect(document.body.textContent).toBe("");
});
