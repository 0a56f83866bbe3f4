import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import type { Snapshot } from "../../net/TableClient";
import { SettingsButton, SettingsSheet } from "../../ui/settings/Settings";
import { useTableEffects } from "./useTableEffects";

function Page({ play }: { play: object | null }) {
  useTableEffects({ room: {}, play } as Snapshot);
  return (
    <>
      <SettingsButton />
      <SettingsSheet />
    </>
  );
}

test("the settings make way for a game that starts", () => {
  act(() => render(<Page play={null} />, document.body));
  act(() => document.querySelector("button")?.click());
  expect(document.querySelector("dialog")).not.toBeNull();
  act(() => render(<Page play={{}} />, document.body));
  expect(document.querySelector("dialog")).toBeNull();
});
