import { signal } from "@preact/signals";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { expect, test, vi } from "vitest";
import { afterPaint } from "./effects";

test("effects and their clean-ups have run before any time passes", async () => {
  const task = signal(1);
  const log: string[] = [];
  function Task({ number }: { number: number }) {
    useEffect(() => {
      log.push(`open ${number}`);
      return () => void log.push(`close ${number}`);
    }, []);
    return null;
  }
  const Screen = () => <Task key={task.value} number={task.value} />;
  render(<Screen />, document.createElement("div"));
  await vi.advanceTimersByTimeAsync(0);
  task.value = 2;
  await vi.advanceTimersByTimeAsync(0);
  expect(log).toEqual(["open 1", "close 1", "open 2"]);
});

test("work that is left until after the paint waits for a frame", async () => {
  const work = vi.fn();
  afterPaint(work);
  await vi.advanceTimersByTimeAsync(0);
  expect(work).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(work).toHaveBeenCalledOnce();
});
