import { expect, test, vi } from "vitest";
import "./speaker";

test("an iPhone is asked to play even in silent mode, before the first sound", () => {
  const audioSession = { type: "auto" };
  const types: string[] = [];
  const node = { gain: {}, connect: () => node };
  vi.stubGlobal("navigator", { audioSession });
  vi.stubGlobal(
    "AudioContext",
    class {
      state = "running";
      createGain = () => node;
      createDynamicsCompressor = () => node;
      constructor() {
        types.push(audioSession.type);
      }
    },
  );
  dispatchEvent(new Event("click"));
  expect(types).toEqual(["playback"]);
});
