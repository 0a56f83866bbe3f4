import { computed, signal } from "@preact/signals";
import { text } from "../../locales";
import { study } from "../../net/api";
import type { Played, Way } from "../../net/protocol.gen";
import { play } from "../../sound";
import { announce } from "../../ui/announce";
import { dismissNotice } from "../../ui/Notices";
import { describeMove, nameAt } from "../board/words";
import { type Pass, reversed, stackOn, topRing } from "../hands";
import { Practice } from "../Practice";
import { showHint } from "../showHint";

export interface Score {
  moves: number;
  par: number;
  hints: number;
}

/** One player moves every hand. The deal's own moves, if it has any, cannot be taken back. */
export class Puzzle extends Practice {
  /** The shortest win that the computer has found. Null while it is looking. */
  readonly best = signal<Way | null>(null);
  readonly hints = signal(0);
  readonly thinking = signal(false);
  readonly won = computed(() => this.position.value?.won ?? false);
  private readonly given: readonly string[];
  private hinted: string[] | null = null;

  constructor(
    deal: Played,
    readonly names: readonly string[] = [],
  ) {
    super(
      deal,
      deal.hands.map((_, index) => index + 1),
    );
    this.given = deal.moves ?? [];
  }

  get made(): number {
    return Math.max(0, this.moves.value.length - this.given.length);
  }

  get par(): number | null {
    return this.best.value && this.best.value.moves.length - this.given.length;
  }

  /** `known` is a win to improve on. */
  async findPar(known?: string[]): Promise<void> {
    const way = await study("fringers/way", { played: this.deal, known: known ? [known] : [] });
    if (way) this.learn(way);
  }

  override async pass(pass: Pass): Promise<boolean> {
    dismissNotice();
    const accepted = await super.pass(pass);
    const hands = this.passing.hands.value;
    const height = stackOn(hands, { seat: pass.receiver, finger: pass.target }).length;
    const fits = hands[pass.receiver - 1]?.settled[pass.target - 1] === height;
    play(accepted ? (fits ? "fit" : "land") : "refuse");
    if (accepted) announce(describeMove(pass, this.names));
    return accepted;
  }

  async undo(): Promise<void> {
    this.passing.putBack();
    let undone = "";
    const accepted = await this.rewrite((moves) => {
      const kept = Math.max(this.given.length, moves.length - 1);
      undone = moves[kept] ?? "";
      return moves.slice(0, kept);
    });
    const [giver, finger, receiver, target] = undone.split(/[.>]/).map(Number);
    if (!accepted || !giver || !finger) return;
    announce(text().puzzle.undone(this.made));
    const ring = topRing(this.passing.hands.value, { seat: giver, finger });
    if (receiver && target)
      this.passing.witness(reversed({ giver, finger, ring, receiver, target }));
  }

  async restart(): Promise<void> {
    this.passing.putBack();
    if (await this.rewrite(() => this.given)) announce(text().puzzle.restarted);
  }

  async hint(): Promise<void> {
    if (this.thinking.value || this.won.value) return;
    this.thinking.value = true;
    const moves = this.moves.value;
    const known = [this.best.value?.moves, this.hinted].filter((way) => !!way) as [string[]];
    const played = { ...this.deal, moves: [...moves] };
    const answer = await study("fringers/hint", { played, known });
    this.thinking.value = false;
    if (!answer) return;
    this.hinted = answer.way.moves;
    // What is proved of the way from here says nothing about the way from the start.
    this.learn({ ...answer.way, proved: answer.way.proved && moves.length === this.given.length });
    if (moves !== this.moves.value) return;
    this.hints.value++;
    showHint(answer.hint, this.passing, (seat) => nameAt(this.names, seat));
  }

  private learn(way: Way): void {
    const best = this.best.value;
    if (!best || way.proved || way.moves.length < best.moves.length) this.best.value = way;
  }
}
