import { expect, test, vi } from "vitest";
import type { FringersView, HourglassView, State } from "../../../net/protocol.gen";
import { ReconnectingSocket } from "../../../net/ReconnectingSocket";
import { type Snapshot, TableClient } from "../../../net/TableClient";
import { Table } from "../../../table/Table";
import { sandAt } from "./Timer";

vi.mock("../../../net/ReconnectingSocket");

const PLAY = { phase: "running" } as FringersView;
const ROOM = { options: {}, lineup: [] };
const STATE = { type: "state", events: [], play: PLAY, room: ROOM } as unknown as State;

test("without a connection, the sand stands where it was last heard of", () => {
  const client = new TableClient("KWRT", "secret");
  const line = vi.mocked(ReconnectingSocket).mock.lastCall?.[1];
  function sand() {
    const table = new Table(client, client.snapshot.value as Snapshot, 1, {} as never);
    const { running, hourglass } = sandAt(table, PLAY, { left_ms: 20_000 } as HourglassView);
    return [running, hourglass.left_ms];
  }

  line?.received(STATE);
  vi.advanceTimersByTime(3000);
  line?.received({ type: "pong" });
  vi.advanceTimersByTime(8000);
  line?.dropped(0, false);
  expect(sand()).toEqual([false, 17_000]);
  line?.received(STATE);
  expect(sand()).toEqual([true, 20_000]);
});
