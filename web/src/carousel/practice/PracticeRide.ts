import { batch, computed, signal } from "@preact/signals";
import { study } from "../../net/api";
import type { Ridden, RideFilm } from "../../net/protocol.gen";

const TURN_MS = 850;

/** A ride with no table. The server works out every turn, and keeps nothing. */
export class PracticeRide {
  /** Null until the server has first answered. */
  readonly film = signal<RideFilm | null>(null);
  private readonly shown = signal(0);
  private readonly asking = signal(false);
  readonly frame = computed(() => this.film.value?.frames[this.shown.value] ?? null);
  /** Whether turns that nobody has to choose are still being shown. */
  readonly rolling = computed(() => this.shown.value < (this.film.value?.frames.length ?? 0) - 1);
  readonly awaitsChoice = computed(
    () => !this.rolling.value && !this.asking.value && this.frame.value?.asks === true,
  );
  private timer?: ReturnType<typeof setTimeout>;
  private questions = 0;

  /** A ride that `waits` stands at its first turn until it is told to `replay`. */
  constructor(
    readonly ridden: Ridden,
    waits = false,
  ) {
    void (waits ? this.standStill() : this.rewind(ridden.choices ?? ""));
  }

  get choices(): string {
    return this.film.value?.choices ?? "";
  }

  choose(letter: "T" | "P"): void {
    if (this.awaitsChoice.value) void this.load(this.choices + letter, () => this.shown.value + 1);
  }

  /** Jumps to just after these choices, and rolls on from there. */
  rewind(choices: string): Promise<void> {
    return this.load(choices, ({ frames }) => frames.findIndex((f) => f.chosen === choices.length));
  }

  /** Rolls from the first turn through these choices. */
  replay(choices: string): Promise<void> {
    return this.load(choices, () => 0);
  }

  /** Goes back to the first turn, and waits there. */
  standStill(): Promise<void> {
    return this.load("", () => 0, false);
  }

  /** The choices before the user's last one; null if there has been none. */
  beforeLastChoice(): string | null {
    const { setup, wizard } = this.ridden;
    const mine = (this.film.value?.frames.slice(0, -1) ?? []).filter(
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
    this.show((this.film.value?.frames.length ?? 1) - 1);
  }

  close(): void {
    clearTimeout(this.timer);
    this.questions++;
  }

  private async load(
    choices: string,
    start: (film: RideFilm) => number,
    rolls = true,
  ): Promise<void> {
    const question = ++this.questions;
    this.asking.value = true;
    const film = await study("carousel/ride", { ...this.ridden, choices });
    if (question !== this.questions) return;
    batch(() => {
      this.asking.value = false;
      if (!film) return;
      this.film.value = film;
      this.show(start(film));
      if (!rolls) clearTimeout(this.timer);
    });
  }

  private show(index: number): void {
    clearTimeout(this.timer);
    this.shown.value = index;
    if (this.rolling.value) this.timer = setTimeout(() => this.show(index + 1), TURN_MS);
  }
}
