import { signal } from "@preact/signals";
import { loadFromTab, saveInTab } from "../../../browser/tab";
import { t } from "../../../locales";
import { study } from "../../../net/api";
import type { WrittenGame, WrittenSolution } from "../../../net/protocol.gen";
import type { Explain } from "../../../net/request";
import { play } from "../../../sound";
import { announce } from "../../../ui/overlays/announce";
import { dismissNotice, notify } from "../../../ui/overlays/Notices";
import { describeMove, nameAt } from "../board/moveWords";
import type { Moves } from "../board/Practice";
import { type Hand, hasSettled, type Pass, reversed, topRing } from "../hands";
import { showHint } from "../passing/showHint";
import { SavedPractice, type Saving } from "./SavedPractice";

export interface PuzzleOptions extends Saving {
  names?: readonly string[];
  /** The shortest win, if it is already known. */
  best?: WrittenSolution;
  /** A win for the search to improve on. */
  knownWin?: Moves;
  /** Whether a new try after a win starts without hints, so that it can still earn every star. */
  forgetsHints?: boolean;
}

/** One player moves every hand, with par, hints and undo. */
export class Puzzle extends SavedPractice {
  readonly names: readonly string[];
  /** The shortest win that the computer has found. Null until it has found one. */
  readonly best = signal<WrittenSolution | null>(null);
  readonly parFailed = signal(false);
  readonly thinking = signal(false);
  /** The pass that was taken back last. */
  readonly undone = signal<Pass | null>(null);
  private readonly knownWin: Moves | undefined;
  readonly forgetsHints: boolean;
  private seekingPar = false;
  private hinted: Moves | undefined;

  constructor(deal: WrittenGame, options: PuzzleOptions, whileShown: AbortSignal) {
    super(deal, options, whileShown);
    this.names = options.names ?? [];
    this.best.value = options.best ?? null;
    this.knownWin = options.knownWin;
    this.forgetsHints = options.forgetsHints ?? false;
  }

  get par(): number | null {
    return this.best.value && this.best.value.moves.length - this.given.length;
  }

  get undoesRestart(): boolean {
    const { moves, cleared } = this.attempt;
    return moves.length === 0 && cleared.length > 0;
  }

  get canUndo(): boolean {
    return this.attempt.moves.length > 0 || this.undoesRestart;
  }

  /** Does nothing if par is known, or is being looked for. */
  async findPar(): Promise<void> {
    if (this.best.value || this.seekingPar) return;
    this.seekingPar = true;
    this.parFailed.value = false;
    const question = { played: this.deal, known: ways(this.knownWin) };
    const fail = () => (this.parFailed.value = true);
    const way = await study("fringers/way", question, fail, this.whileShown);
    this.seekingPar = false;
    if (way) this.learn(way);
  }

  override async pass(pass: Pass): Promise<boolean> {
    dismissNotice();
    const accepted = await super.pass(pass);
    if (accepted && this.attempt.cleared.length > 0 && this.attempt.moves.length > 0) {
      this.save(() => ({ cleared: [] }));
    }
    if (this.whileShown.aborted) return accepted;
    const fits = hasSettled(this.passing.hands.value, pass);
    play(accepted ? (fits ? "fit" : "land") : "refuse");
    if (accepted) announce(describeMove(pass, this.names));
    return accepted;
  }

  /** Takes back the last move, or else "Start over". */
  async undo(): Promise<void> {
    if (!this.canUndo) return;
    const { moves, cleared } = this.attempt;
    dismissNotice();
    this.passing.putBack();
    if (moves.length > 0) {
      const shorter = (all: Moves) => all.slice(0, Math.max(this.given.length, all.length - 1));
      if (await this.rewrite(shorter)) announce(t("fringers.puzzle.undone", { moves: this.made }));
    } else if (await this.rewrite(() => [...this.given, ...cleared])) {
      this.save((latest) => (latest.moves.length > 0 ? { cleared: [] } : {}));
      announce(t("fringers.puzzle.broughtBack"));
    }
  }

  async restart(): Promise<void> {
    const { moves, solved } = this.attempt;
    if (moves.length === 0 || !this.isOpen) return;
    this.passing.putBack();
    this.save((latest) => ({ cleared: solved ? [] : latest.moves }));
    if (!(await this.rewrite(() => this.given))) return;
    if (!solved) notify(t("fringers.puzzle.restarted"), "news");
    // Only now that the winning moves are gone, or they would be scored without their hints.
    else if (this.forgetsHints) this.save(() => ({ hints: 0 }));
  }

  async hint(): Promise<void> {
    if (this.thinking.value || this.won.value) return;
    this.thinking.value = true;
    const moves = await this.inTurn(async () => this.moves.value);
    const played = { ...this.deal, moves: [...moves] };
    const known = ways(this.best.value?.moves, this.hinted);
    const answer = await study("fringers/hint", { played, known }, undefined, this.whileShown);
    this.thinking.value = false;
    if (!answer || this.whileShown.aborted) return;
    this.hinted = answer.way.moves;
    // A way that is proved shortest from here is not proved shortest from the start.
    this.learn({ ...answer.way, proved: answer.way.proved && moves.length === this.given.length });
    if (moves !== this.moves.value) return;
    this.countHint();
    showHint(answer.hint, this.passing, (seat) => nameAt(this.names, seat));
  }

  /** If exactly one pass was undone, its ring flies back. */
  protected override async show(moves: Moves, pass?: Pass, explain?: Explain): Promise<boolean> {
    const before = this.moves.value;
    const accepted = await super.show(moves, pass, explain);
    const gone = moves.join() === before.slice(0, -1).join() ? before[moves.length] : undefined;
    const [giver, finger, receiver, target] = gone?.split(/[.>]/).map(Number) ?? [];
    if (accepted && giver && finger && receiver && target) {
      const ring = topRing(this.position.value?.hands as Hand[], { seat: giver, finger });
      this.undone.value = { giver, finger, ring, receiver, target };
      this.passing.confirmPass(reversed(this.undone.value));
    }
    return accepted;
  }

  /** Asking again where the last hint was given does not count, even after a reload. */
  private countHint(): void {
    const occasion = () => `${this.saving.id} ${this.attempt.hints} ${this.moves.value}`;
    if (loadFromTab("hint") !== occasion()) this.save(({ hints }) => ({ hints: hints + 1 }));
    saveInTab("hint", occasion());
  }

  private learn(way: WrittenSolution): void {
    const best = this.best.value;
    if (!best || way.proved || way.moves.length < best.moves.length) this.best.value = way;
  }
}

/** The defined ones among the known wins, in the form that a search takes. */
function ways(...known: (Moves | undefined)[]) {
  return known.filter((way) => !!way) as [string[]];
}
