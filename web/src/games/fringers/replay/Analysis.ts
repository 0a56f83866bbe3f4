import { batch, computed, signal } from "@preact/signals";
import { t } from "../../../locales";
import { study } from "../../../net/api";
import type { OpenedReplay, ReviewView, WrittenGame } from "../../../net/protocol.gen";
import { announce } from "../../../ui/overlays/announce";
import { describeMove } from "../board/moveWords";
import type { Moves } from "../board/Practice";
import { reversed } from "../hands";
import { Passing } from "../passing/Passing";
import { describeMistake } from "./mistakeWords";
import { type Place, placeIn, type SavedBranch, savePlace } from "./savedReplays";
import { joined, mistakeOf, passTo, type Timeline, timelineOf } from "./timeline";

const STEP_MS = { least: 450, usual: 800, most: 1500 };

/** An alternative line of moves, which leaves the played round at `fork` and wins. */
interface Branch {
  fork: number;
  timeline: Timeline;
  /** The point of the round at which it was asked for. */
  origin: number;
}

const refuse = async () => false;

/** Stepping through a round, and through better ways that branch off it. */
export class Analysis {
  readonly round: Timeline;
  readonly review = signal<ReviewView | null>(null);
  /** A first look may be there while the whole review is still awaited, or has failed. */
  readonly reviewState = signal<"waiting" | "done" | "failed">("waiting");
  readonly branch = signal<Branch | null>(null);
  readonly point = signal(0);
  readonly playing = signal(false);
  readonly searching = signal(false);
  readonly passing: Passing;

  constructor(
    readonly replay: OpenedReplay,
    private readonly whileShown: AbortSignal,
  ) {
    this.round = timelineOf(replay.film, replay.played.moves ?? []);
    const hands = computed(() => this.timeline.hands[this.point.value] ?? []);
    this.passing = new Passing(hands, [], { pass: refuse, toTimer: refuse });
    this.askForReview();
    this.returnTo(placeIn(replay.played));
  }

  get timeline(): Timeline {
    return this.branch.value?.timeline ?? this.round;
  }

  get atEnd(): boolean {
    return this.point.value === this.timeline.moves.length;
  }

  get isWon(): boolean {
    return this.atEnd && (!!this.branch.value || this.replay.outcome === "won");
  }

  get mistakes() {
    return this.review.value?.setbacks ?? [];
  }

  /** The mistake that the move on the board belongs to. */
  get mistake() {
    return this.branch.value ? undefined : mistakeOf(this.point.value, this.mistakes);
  }

  /** The delay before the next move: as in the round, but with long waits shortened. */
  get stepMs(): number {
    const [point, times] = [this.point.value, this.replay.times_ms];
    const next = this.branch.value ? undefined : times[point];
    const gap = next === undefined ? STEP_MS.usual : next - (times[point - 1] ?? next);
    return Math.min(Math.max(gap, STEP_MS.least), STEP_MS.most);
  }

  async askForReview(): Promise<void> {
    const ask = (name: "fringers/first-look" | "fringers/review") =>
      study(name, this.replay.played, undefined, this.whileShown);
    this.reviewState.value = "waiting";
    const first = this.review.peek() ?? (await ask("fringers/first-look"));
    this.review.value = first;
    const whole = first?.complete === false ? await ask("fringers/review") : first;
    batch(() => {
      this.review.value = whole ?? first;
      this.reviewState.value = whole ? "done" : "failed";
    });
  }

  /** Goes to a point, and stops playback. */
  seek(point: number): void {
    this.playing.value = false;
    this.show(point);
  }

  advance(): void {
    this.show(this.point.value + 1);
    if (this.atEnd) this.playing.value = false;
  }

  togglePlaying(): void {
    if (this.atEnd) this.show(this.branch.value?.fork ?? 0);
    this.playing.value = !this.playing.value && !this.atEnd;
  }

  seekInRound(point: number): void {
    batch(() => {
      this.point.value = Math.min(this.point.value, this.branch.value?.fork ?? Infinity);
      this.branch.value = null;
      this.seek(point);
    });
    this.savePlace();
  }

  /** Wraps round after the last mistake. */
  seekNextMistake(): void {
    const from = this.branch.value?.origin ?? this.point.value;
    const next = this.mistakes.find(({ first }) => first > from) ?? this.mistakes[0];
    if (next) this.seekInRound(next.first);
  }

  /** Branches from just before the shown mistake, or else from the current position. */
  async showBetterWay(): Promise<void> {
    if (this.searching.value || this.branch.value || (this.isWon && !this.mistake)) return;
    const [origin, fork] = [this.point.value, this.fork];
    this.playing.value = false;
    this.searching.value = true;
    const moves = this.mistake?.better ?? (await this.findWay(fork));
    const branch = moves && (await this.branchOff({ fork, origin, moves }));
    this.searching.value = false;
    if (!branch || origin !== this.point.value) return;
    batch(() => {
      this.branch.value = branch;
      this.point.value = fork;
    });
    this.show(fork + 1);
  }

  /** The moves before a try. A mistake is tried from just before it. */
  get beforeTry(): Moves {
    return this.timeline.moves.slice(0, this.fork);
  }

  /** A known win that starts with those moves, if there is one. */
  winAfter(moves: Moves): Moves | undefined {
    const { round, timeline, mistakes, replay } = this;
    const wins = mistakes.map(({ first, better }) => [
      ...round.moves.slice(0, first - 1),
      ...better,
    ]);
    if (this.branch.value || replay.outcome === "won") wins.push([...timeline.moves]);
    return wins
      .filter((win) => moves.every((move, index) => move === win[index]))
      .sort((one, other) => one.length - other.length)[0];
  }

  private get fork(): number {
    return this.mistake ? this.mistake.first - 1 : this.point.value;
  }

  private playedTo(point: number): WrittenGame {
    return { ...this.replay.played, moves: this.round.moves.slice(0, point) };
  }

  private async findWay(fork: number): Promise<string[] | undefined> {
    const played = this.playedTo(fork);
    return (await study("fringers/way", { played }, undefined, this.whileShown))?.moves.slice(fork);
  }

  private async branchOff({ fork, origin, moves }: SavedBranch): Promise<Branch | null> {
    const line = { played: this.playedTo(fork), moves };
    const film = await study("fringers/film", line, undefined, this.whileShown);
    return film && { fork, origin, timeline: joined(this.round, fork, timelineOf(film, moves)) };
  }

  /** A saved branch is fetched again, and is skipped if the user has moved on meanwhile. */
  private async returnTo({ point, branch: saved }: Place): Promise<void> {
    const inRound = Math.min(saved?.origin ?? point, this.round.moves.length);
    this.point.value = inRound;
    if (!saved) return;
    this.searching.value = true;
    const branch = await this.branchOff(saved);
    this.searching.value = false;
    if (!branch || this.point.value !== inRound) return;
    batch(() => {
      this.branch.value = branch;
      this.point.value = Math.min(point, branch.timeline.moves.length);
    });
  }

  private savePlace(): void {
    const way = this.branch.value;
    const branch = way && {
      fork: way.fork,
      origin: way.origin,
      moves: way.timeline.moves.slice(way.fork),
    };
    savePlace(this.replay.played, { point: this.point.value, branch });
  }

  private show(wanted: number): void {
    const [before, timeline] = [this.point.value, this.timeline];
    const point = Math.min(Math.max(wanted, 0), timeline.moves.length);
    if (point === before) return;
    const crossed = Math.abs(point - before) === 1 && passTo(Math.max(point, before), timeline);
    batch(() => {
      this.point.value = point;
      if (crossed) this.passing.confirmPass(point > before ? crossed : reversed(crossed));
    });
    this.savePlace();
    const move = point
      ? describeMove(passTo(point, timeline), this.replay.names)
      : t("fringers.replay.deal");
    announce(this.mistake ? `${move} ${describeMistake(this.mistake)}` : move);
  }
}
