import { batch, effect, signal, untracked } from "@preact/signals";
import { isBadRequest, study } from "../../../net/api";
import type { BoxGame, BoxResult, BoxRound, Refused } from "../../../net/protocol.gen";
import type { Explain } from "../../../net/request";
import { LocalSand } from "../timer/LocalSand";
import { finishedRounds, isDealt, type SavedGame, type Setup, savedBox } from "./savedBox";

const SAVE_SAND_MS = 1000;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const roundOf = ({ setup, rounds, cards }: SavedGame): BoxGame => ({ setup, rounds, cards });

/**
 * A series of rounds with the real box. The server deals and scores; the browser saves the state.
 * Every tab follows the saved state, and writes only its own changes.
 */
export class BoxSession {
  readonly game = signal(savedBox.peek());
  /** The round on the table. Null until the server has accepted what was saved. */
  readonly table = signal<{ round: BoxRound; sand: LocalSand } | null>(null);
  /** Why the server has refused the saved state. */
  readonly refusal = signal<Refused | null>(null);
  /** Once the round has a result: the new score, and the next cards. */
  readonly ahead = signal<BoxRound | null>(null);
  /** Why the server has refused to give `ahead`. */
  readonly unscored = signal<Refused | null>(null);
  /** Whether the set-up form is open. The current game stays until a new one is dealt. */
  readonly choosing = signal(false);
  private asking = new AbortController();

  get rounds(): BoxResult[] {
    return finishedRounds(this.game.value);
  }

  get isDamaged(): boolean {
    const refusal = this.refusal.value;
    return this.game.value.stage === "damaged" || (!!refusal && isBadRequest(refusal));
  }

  /** Whether a new deal would discard a started round or an unfinished series. */
  get isUnderWay(): boolean {
    if (this.isDamaged || this.ahead.value?.series?.outcome) return false;
    return this.game.value.stage === "playing" || this.rounds.length > 0;
  }

  /** Runs the game until the function that it returns is called. */
  open(): () => void {
    this.restore();
    const stopFollowing = effect(() => {
      const saved = savedBox.value;
      untracked(() => this.follow(saved));
    });
    const saving = setInterval(() => this.runningSand && this.saveSand(), SAVE_SAND_MS);
    const pauseIfHidden = () => document.hidden && this.pause();
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      this.pause();
      stopFollowing();
      clearInterval(saving);
      document.removeEventListener("visibilitychange", pauseIfHidden);
      this.asking.abort();
    };
  }

  /** Restores the saved round. Never changes what is saved, even if it fails. */
  async restore(): Promise<void> {
    this.asking.abort();
    this.table.value = null;
    this.refusal.value = null;
    if (!isDealt(this.game.value)) return;
    const round = await this.ask(roundOf(this.game.value), (refusal) => {
      this.refusal.value = refusal;
    });
    if (round?.cards.length) this.lay(round);
    // No round can follow the end of a series.
    else if (round) this.refusal.value = { type: "refused", id: null, reason: "malformed" };
  }

  chooseAnew(): void {
    this.choosing.value = true;
  }

  /** Before the first deal, a reload keeps the choices. */
  choose(setup: Setup): void {
    if (this.game.value.stage === "setup") this.change({ setup });
  }

  /** Closes the set-up form, and ignores a deal that is still loading. */
  backToGame(): void {
    this.choosing.value = false;
    if (this.table.value) this.score();
    else this.restore();
  }

  async deal(setup = this.game.value.setup): Promise<void> {
    const round = await this.ask({ setup });
    if (round) this.begin(round, []);
  }

  reveal(): void {
    if (this.change({ stage: "playing" }) && !document.hidden) this.goOn();
  }

  goOn(): void {
    this.table.value?.sand.run();
  }

  pause(): void {
    const sand = this.runningSand;
    if (!sand) return;
    sand.stop();
    this.saveSand();
  }

  saveSand(): void {
    const sand = this.table.value?.sand;
    if (sand) this.change({ left_ms: sand.left, spare_rings: sand.reading.value.spare_rings });
  }

  finish(stage: "won" | "lost"): void {
    this.table.value?.sand.stop();
    const left_ms = this.table.value?.sand.left ?? 0;
    if (this.change({ stage, left_ms })) this.score();
  }

  /** Takes back a win that was tapped too soon. */
  playOn(): void {
    if (!this.table.value?.sand.left) this.finish("lost");
    else if (this.change({ stage: "playing" })) this.score();
  }

  async nextRound(): Promise<void> {
    const shown = this.ahead.value;
    const round = shown ?? (await this.score());
    if (round?.cards.length) this.begin(round, this.rounds);
    // If the score had not been shown yet, the end of a series must not be skipped.
    else if (shown) await this.deal();
  }

  private get runningSand(): LocalSand | undefined {
    const sand = this.table.value?.sand;
    return sand?.reading.value.running ? sand : undefined;
  }

  /** False if another tab has changed the saved state meanwhile: this tab then adopts it. */
  private change(fields: Partial<SavedGame>): boolean {
    const known = this.game.value;
    const changed = { ...known, ...fields };
    batch(() =>
      savedBox.update((latest) => {
        if (!same(latest, known)) return latest;
        this.game.value = changed;
        return changed;
      }),
    );
    return this.game.value === changed;
  }

  private follow(saved: SavedGame): void {
    const [known, table] = [this.game.value, this.table.value];
    if (same(saved, known)) return;
    table?.sand.stop();
    this.game.value = saved;
    if (!table || !same(roundOf(saved), roundOf(known))) this.restore();
    else if (saved.stage !== known.stage) this.lay(table.round);
    else this.table.value = { ...table, sand: this.savedSand(table.round) };
  }

  /** Clears the known score, and fetches it again if the round has a result. */
  private async score(): Promise<BoxRound | null> {
    const { setup, stage } = this.game.value;
    this.asking.abort();
    this.ahead.value = null;
    this.unscored.value = null;
    if (stage !== "won" && stage !== "lost") return null;
    const ahead = await this.ask({ setup, rounds: this.rounds }, (refusal) => {
      this.unscored.value = refusal;
    });
    if (ahead) this.ahead.value = ahead;
    return ahead;
  }

  /** Answers to all but the latest request are ignored. */
  private async ask(game: BoxGame, explain?: Explain): Promise<BoxRound | null> {
    this.asking.abort();
    this.asking = new AbortController();
    const wanted = this.asking.signal;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const round = await study("fringers/box", { ...game, seed }, explain, wanted);
    return wanted.aborted ? null : round;
  }

  private begin(round: BoxRound, rounds: BoxResult[]): void {
    const dealt = this.change({
      stage: "dealt",
      setup: round.setup as Setup,
      rounds,
      cards: round.cards.map((card) => card.written),
      left_ms: round.sand_ms,
      // The opening turn uses the first time-ring.
      spare_rings: round.time_rings - 1,
    });
    if (!dealt) return;
    this.refusal.value = null;
    this.choosing.value = false;
    this.lay(round);
  }

  private lay(round: BoxRound): void {
    this.table.value = { round, sand: this.savedSand(round) };
    this.score();
  }

  private savedSand({ sand_ms, time_rings, settling_ms }: BoxRound): LocalSand {
    const { left_ms, spare_rings } = this.game.value;
    const hourglass = {
      capacity_ms: sand_ms,
      time_rings,
      left_ms: Math.min(left_ms, sand_ms),
      spare_rings: Math.min(spare_rings, time_rings - 1),
    };
    return new LocalSand(hourglass, () => this.finish("lost"), settling_ms);
  }
}
