import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { goTo } from "../../browser/address";
import { type Snapshot, TableClient } from "../../net/TableClient";
import type { Games } from "../game";
import { tableLeftOpen } from "./openTable";
import { ReturnPrompt } from "./ReturnPrompt";

vi.mock("../../net/ReconnectingSocket");
vi.mock("../../sound");

test("a host who opens the replay reads for half a minute before being called back", () => {
  const client = new TableClient("KWRT", "secret");
  const games = { any: { isRunning: () => false } } as unknown as Games;
  const members = [1, 2].map((id) => ({ id, present: true }));
  const room = { game: "any", host: 1, members, waiting_for: [] };
  client.me.value = 1;
  client.snapshot.value = { room, play: {} } as unknown as Snapshot;
  goTo("t/KWRT/replay/1");
  tableLeftOpen.value = client;
  act(() => render(<ReturnPrompt games={games} closesTable={() => false} />, document.body));
  act(() => void vi.advanceTimersByTime(29_000));
  expect(document.body.textContent).toBe("");
  act(() => void vi.advanceTimersByTime(1000));
  expect(document.body.textContent).toContain("The others are waiting for you");
});
