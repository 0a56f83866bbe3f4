import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { goTo } from "../browser/address";
import { type Snapshot, TableClient } from "../net/TableClient";
import { tableLeftOpen } from "./connection";
import { TableNews } from "./TableNews";

vi.mock("../net/Line");
vi.mock("../sound");

test("a host who opens the replay reads for half a minute before being called back", () => {
  const client = new TableClient("KWRT", "secret");
  const members = [1, 2].map((id) => ({ id, present: true }));
  const room = { host: 1, members, waiting_for: [] };
  client.me.value = 1;
  client.snapshot.value = { room, play: { game: "fringers", phase: "won" } } as unknown as Snapshot;
  goTo("t/KWRT/replay/1");
  tableLeftOpen.value = client;
  act(() => render(<TableNews />, document.body));
  act(() => void vi.advanceTimersByTime(29_000));
  expect(document.body.textContent).toBe("");
  act(() => void vi.advanceTimersByTime(1000));
  expect(document.body.textContent).toContain("The others are waiting for you");
});
