import { computed, effect, signal, untracked } from "@preact/signals";
import type { StoredAttempts } from "../../../browser/storedAttempts";
import { isBadRequest, study } from "../../../net/api";
import type { Refused, WrittenGame } from "../../../net/protocol.gen";
import { type Change, type Moves, Practice } from "../board/Practice";
import { type Hand, type Pass, source, topRing } from "../hands";
import { type Attempt, NO_ATTEMPT } from "./puzzleAttempts";

export interface Saving {
  attempts: StoredAttempts<Attempt>;
  id: string;
  /** Called on a win, including one made before a reload or in another tab. */
  onWin?: (moves: number, hints: number) => void;
}

function same(one: Moves, other: Moves): boolean {
  return one.join() === other.join();
}

/**
 * Practice with every hand, saved in the browser. A change is saved before the server has judged
 * it, so that it survives a lost connection, and is removed if refused. The board follows what
 * other tabs save. Moves that come with the deal are not saved.
 */
export class SavedPractice extends Practice {
  /** Why the saved attempt cannot be shown. Until it can, it is not overwritten. */
  readonly refusal = signal<Refused | null>(null);
  protected readonly given: Moves;
  /** The changes that await the server, in order. The first loads the initial position. */
  private readonly pending = signal<readonly Change[]>([(moves) => moves]);
  /** The saved moves as this tab last wrote or read them. */
  private known: Moves;
  readonly won = computed(() => !!this.position.value?.won && this.pending.value.length === 0);

  constructor(
    deal: WrittenGame,
    protected readonly saving: Saving,
    whileShown: AbortSignal,
  ) {
    const seats = deal.hands.map((_, index) => index + 1);
    super(deal, seats, whileShown);
    this.given = deal.moves ?? [];
    this.known = untracked(() => this.attempt.moves);
    const stopFollowing = effect(() => {
      if (!same(this.attempt.moves, this.known)) untracked(() => this.restore());
    });
    whileShown.addEventListener("abort", () => stopFollowing());
  }

  get attempt(): Attempt {
    return this.saving.attempts.get(this.saving.id) ?? NO_ATTEMPT;
  }

  get made(): number {
    return Math.max(0, this.moves.value.length - this.given.length);
  }

  /** Whether the saved attempt is on the board, and so may be changed. */
  protected get isOpen(): boolean {
    return !!this.position.value && !this.refusal.value;
  }

  /** Shows the attempt as it is saved now. */
  restore(): Promise<boolean> {
    const { moves } = this.attempt;
    this.known = moves;
    this.passing.putBack();
    this.pending.value = [...this.pending.value, () => [...this.given, ...moves]];
    return this.inTurn(() => this.load(moves));
  }

  override async rewrite(change: Change, pass?: Pass): Promise<boolean> {
    if (!this.isOpen) return false;
    const changed = (own: Moves) => change([...this.given, ...own]).slice(this.given.length);
    this.pending.value = [...this.pending.value, change];
    const verdict = this.inTurn(() => this.judge(change, pass));
    this.known = changed(this.known);
    this.save(({ moves }) => ({ moves: changed(moves), solved: false }));
    return verdict;
  }

  protected override open(): Promise<boolean> {
    return this.load(this.known);
  }

  protected save(change: (latest: Attempt) => Partial<Attempt>): void {
    const { attempts, id } = this.saving;
    attempts.put(id, (latest = NO_ATTEMPT) => ({ ...latest, ...change(latest) }));
  }

  private async load(own: Moves): Promise<boolean> {
    const refusals: Refused[] = [];
    const explain = (refusal: Refused) => refusals.unshift(refusal);
    const played = { ...this.deal, moves: [...this.given, ...own] };
    let loaded = await this.show(played.moves, undefined, explain);
    if (own.length > 0 && refusals.some(isBadRequest)) {
      const legal = await study("fringers/legal-moves", played, explain, this.whileShown);
      loaded = !!legal?.moves && (await this.show(legal.moves, undefined, explain));
    }
    this.refusal.value = loaded ? null : (refusals[0] ?? null);
    this.pending.value = this.pending.value.slice(1);
    if (loaded && this.position.value?.won) this.saveVerdict();
    return loaded;
  }

  private async judge(change: Change, pass?: Pass): Promise<boolean> {
    const stopped = () => !!this.refusal.value || this.whileShown.aborted;
    // An undo or another tab may have changed the finger since the ring was picked up.
    const hands = this.position.value?.hands as Hand[];
    const possible = !stopped() && (!pass || topRing(hands, source(pass)) === pass.ring);
    const accepted = possible && (await this.show(change(this.moves.value), pass));
    this.pending.value = this.pending.value.slice(1);
    // Leaving the page also ends a request, which must not count as a refusal.
    if (accepted || !stopped()) this.saveVerdict();
    return accepted;
  }

  /** Corrects what was saved in advance, unless another tab has continued from it. */
  private saveVerdict(): void {
    const [before, solved] = [this.known, this.won.value];
    const planned = this.pending.value.reduce((moves, change) => change(moves), this.moves.value);
    const moves = planned.slice(this.given.length);
    if (this.position.value?.won) this.saving.onWin?.(this.made, this.attempt.hints);
    if (same(moves, before) && solved === this.attempt.solved) return;
    this.known = moves;
    this.save((latest) => (same(latest.moves, before) ? { moves, solved } : {}));
  }
}
