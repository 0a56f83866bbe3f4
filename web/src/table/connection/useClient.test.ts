import { expect, test, vi } from "vitest";
import { TableClient } from "../../net/TableClient";
import { banner } from "../../ui/overlays/Notices";
import { showBanner } from "./useClient";

test.each([
  { code: 1013, status: 200, words: "cannot reach its saved games" },
  { code: 1006, status: 502, words: "is off or restarting" },
  { code: 1006, status: 200, words: "blocks its WebSocket" },
  { code: 1006, status: null, words: "the right Wi-Fi" },
])("sockets that end with $code while healthz gives $status: $words", async (each) => {
  class ClosingSocket {
    static readonly OPEN = 1;
    onclose?: (event: { code: number }) => void;
    readonly close = vi.fn();

    constructor() {
      setTimeout(() => this.onclose?.(each));
    }
  }
  vi.stubGlobal("WebSocket", ClosingSocket);
  if (each.status) vi.stubGlobal("fetch", async () => each);
  const client = new TableClient("KWRT");
  const stop = showBanner(client);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(banner.value).toContain(each.words);
  stop();
  client.close();
});
