import { batch, computed, signal } from "@preact/signals";
import { study } from "../../../net/api";
import type { Refused, RideTimeline, WrittenRide } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { notify } from "../../../ui/overlays/Notices";

const TURN_MS = 850;

/** A ride with no table. The server works out every turn, and stores nothing. */
export class PracticeRide {
  /** Null until the server has first answered. */
  readonly timeline = signal<RideTimeline | null>(null);
  private readonly shown = signal(0);
  /** The choices that have been sent and not answered yet, if any. */
  readonly pending = signal<string | null>(null);
  readonly asking = computed(() => this.pending.value !== null);
  /** Why the server has refused the last question, if it has. */
  readonly refusal = signal<Refused | null>(null);
  readonly frame = computed(() => this.timeline.value?.frames[this.shown.value] ?? null);
  /** Whether automatic turns are still being animated. */
  readonly rolling = computed(
    () => this.shown.value < (this.timeline.value?.frames.length ?? 0) - 1,
  );
  readonly awaitsChoice = computed(
    () => !this.rolling.value && !this.asking.value && this.frame.value?.asks === true,
  );
  private timer?: ReturnType<typeof setTimeout>;
  private question = new AbortController();
  /** Repeats the last question. */
  askAgain: () => Promise<void> = () => this.standStill();

  /** A ride that `waits` stands at its first turn until it is told to `replay`. */
  constructor(
    readonly ridden: WrittenRide,
    waits = false,
  ) {
    void (waits ? this.standStill() : this.rewind(ridden.choices ?? ""));
  }

  get choices(): string {
    return this.timeline.value?.choices ?? "";
  }

  async choose(letter: "T" | "P"): Promise<void> {
    if (this.awaitsChoice.value) await this.load(this.choices + letter, () => this.shown.value + 1);
  }

  /** Jumps to just after these choices, and plays on from there. */
  rewind(choices: string): Promise<void> {
    return this.load(choices, ({ frames }) => frames.findIndex((f) => f.chosen === choices.length));
  }

  /** Plays from the first turn through these choices. */
  replay(choices: string): Promise<void> {
    return this.load(choices, () => 0);
  }

  /** Goes back to the first turn, and waits there. */
  async standStill(): Promise<void> {
    const first = this.timeline.value?.frames[0];
    if (!first) return this.load("", () => 0, false);
    this.close();
    batch(() => {
      this.pending.value = null;
      this.refusal.value = null;
      this.timeline.value = { choices: "", frames: [first] };
      this.show(0);
    });
  }

  /** The choices before the user's last one; null if there has been none. */
  beforeLastChoice(): string | null {
    const { setup, wizard } = this.ridden;
    const mine = (this.timeline.value?.frames.slice(0, -1) ?? []).filter(
      (frame) => frame.asks && (!wizard || frame.position === setup.players[0]),
    );
    const last = mine.at(-1);
    return last ? this.choices.slice(0, last.chosen) : null;
  }

  undo(): void {
    const choices = this.beforeLastChoice();
    if (choices !== null) void this.load(choices, ({ frames }) => frames.length - 1);
  }

  /** Skips to the next choice, or the end. */
  hurry(): void {
    this.show((this.timeline.value?.frames.length ?? 1) - 1);
  }

  close(): void {
    clearTimeout(this.timer);
    this.question.abort();
  }

  private async load(
    choices: string,
    start: (timeline: RideTimeline) => number,
    rolls = true,
  ): Promise<void> {
    this.question.abort();
    this.question = new AbortController();
    const wanted = this.question.signal;
    this.askAgain = () => this.load(choices, start, rolls);
    this.pending.value = choices;
    this.refusal.value = null;
    const refused = (refusal: Refused) => {
      this.refusal.value = refusal;
      notify(whyNoAnswer(refusal));
    };
    const timeline = await study("carousel/ride", { ...this.ridden, choices }, refused, wanted);
    if (wanted.aborted) return;
    batch(() => {
      this.pending.value = null;
      if (!timeline) return;
      this.timeline.value = timeline;
      this.show(start(timeline));
      if (!rolls) clearTimeout(this.timer);
    });
  }

  private show(index: number): void {
    clearTimeout(this.timer);
    this.shown.value = index;
    if (this.rolling.value) this.timer = setTimeout(() => this.show(index + 1), TURN_MS);
  }
}
