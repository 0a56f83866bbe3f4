import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import sample from "../../../../../tests/data/browser-4.json";
import type { Table } from "../../../table/Table";
import { savedLook, useSavedLook } from "./savedLook";

async function sentAt(member: object | undefined, gathering?: object) {
  const send = vi.fn();
  function AtTable() {
    useSavedLook({ member: () => member, gathering, client: { send } } as unknown as Table);
    return null;
  }
  await act(() => render(<AtTable />, document.body));
  return send.mock.calls.flat();
}

test("a saved rider goes to a table that has another, but not to a class or a big screen", async () => {
  expect(await sentAt({ look: 1 })).toEqual([]);
  expect(savedLook.addFromFile(sample["ringtable.rider"])).toBe("whole");
  expect(await sentAt({ look: 1 })).toEqual([{ type: "choose-look", look: 6 }]);
  expect(await sentAt({ look: 6 })).toEqual([]);
  expect(await sentAt({ look: 1 }, {})).toEqual([]);
  expect(await sentAt(undefined)).toEqual([]);
});
