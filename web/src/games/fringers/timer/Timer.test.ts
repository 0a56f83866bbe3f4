import { expect, test, vi } from "vitest";
import type { FringersView, HourglassView, State } from "../../../net/protocol.gen";
import { ReconnectingSocket } from "../../../net/ReconnectingSocket";
import { type Snapshot, TableClient } from "../../../net/TableClient";
import { Table } from "../../../table/Table";
import { fringers } from "..";
import { sandAt } from "./Timer";

vi.mock("../../../net/ReconnectingSocket");

const PLAY = { phase: "running" } as FringersView;
const ROOM = { options: {}, lineup: [] };
const STATE = { type: "state", events: [], play: PLAY, room: ROOM } as unknown as State;

test("without a connection, the sand stands where it was last heard of", () => {
  const client = new TableClient("KWRT", "secret");
  const socket = vi.mocked(ReconnectingSocket).mock.lastCall?.[1];
  function sand() {
    const table = new Table(client, client.snapshot.value as Snapshot, 1, fringers as never);
    const { running, hourglass } = sandAt(table, PLAY, { left_ms: 20_000 } as HourglassView);
    return [running, hourglass.left_ms];
  }

  socket?.received(STATE);
  vi.advanceTimersByTime(3000);
  socket?.received({ type: "pong" });
  vi.advanceTimersByTime(8000);
  socket?.dropped(0, false);
  expect(sand()).toEqual([false, 17_000]);
  socket?.received(STATE);
  expect(sand()).toEqual([true, 20_000]);
});
