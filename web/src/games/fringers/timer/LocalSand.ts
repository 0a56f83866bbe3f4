import { signal } from "@preact/signals";
import type { HourglassView } from "../../../net/protocol.gen";

interface Reading extends HourglassView {
  running: boolean;
  /** When `left_ms` was read, on `performance.now`. */
  at: number;
}

/** An hourglass that runs in the page alone, so that turning it never waits for the network. */
export class LocalSand {
  readonly reading;
  private turnedAt = Number.NEGATIVE_INFINITY;
  private alarm?: number;

  constructor(
    start: HourglassView,
    private readonly onRunOut: () => void,
    private readonly settlingMs = 0,
  ) {
    this.reading = signal<Reading>({ ...start, running: false, at: 0 });
  }

  get left(): number {
    const { left_ms, running, at } = this.reading.peek();
    return Math.max(0, running ? left_ms - (performance.now() - at) : left_ms);
  }

  run(left_ms = this.left): void {
    this.change({ left_ms, running: true });
  }

  stop(): void {
    this.change({ left_ms: this.left, running: false });
  }

  /** Swaps the sand above and below. Returns the reason if it cannot be turned. */
  turn(): "paused" | "run-out" | "just-turned" | "no-time-ring" | null {
    const { capacity_ms, spare_rings, running } = this.reading.peek();
    if (this.left === 0) return "run-out";
    if (!running) return "paused";
    if (performance.now() - this.turnedAt < this.settlingMs) return "just-turned";
    if (spare_rings === 0) return "no-time-ring";
    this.turnedAt = performance.now();
    this.change({ left_ms: capacity_ms - this.left, spare_rings: spare_rings - 1 });
    return null;
  }

  private change(changes: Partial<Reading> & { left_ms: number }): void {
    const reading = { ...this.reading.peek(), ...changes, at: performance.now() };
    this.reading.value = reading;
    clearTimeout(this.alarm);
    if (!reading.running) return;
    this.alarm = setTimeout(() => {
      this.change({ left_ms: 0, running: false });
      this.onRunOut();
    }, reading.left_ms);
  }
}
