import { batch, computed, signal } from "@preact/signals";
import { study } from "../../../net/api";
import type { PositionView, WrittenGame } from "../../../net/protocol.gen";
import { type Explain, whileOnThisPage } from "../../../net/request";
import type { Finger, Hand, Pass } from "../hands";
import { Passing } from "../passing/Passing";

export type Moves = readonly string[];
export type Change = (moves: Moves) => Moves;

function notate({ giver, finger, receiver, target }: Pass): string {
  return `${giver}.${finger}>${receiver}.${target}`;
}

/** Play on a deal with no table and no clock. The server judges each move, and stores nothing. */
export class Practice {
  readonly moves = signal<Moves>([]);
  /** Null until the server has first answered. */
  readonly position = signal<PositionView | null>(null);
  readonly passing: Passing;
  /** Earlier positions by their number of moves, so that undo needs no request. */
  private earlier: PositionView[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  /** `seats` are those that the user moves. Requests are tried again only `whileShown`. */
  constructor(
    readonly deal: WrittenGame,
    seats: readonly number[],
    protected readonly whileShown: AbortSignal = whileOnThisPage(),
  ) {
    const hands = computed(() => (this.position.value?.hands ?? []) as Hand[]);
    this.passing = new Passing(hands, seats, {
      pass: (pass) => this.pass(pass),
      toTimer: ({ seat, finger }) => this.rewrite((moves) => [...moves, `${seat}.${finger}>timer`]),
      call: (place) => this.call(place),
    });
    this.inTurn(() => this.open());
  }

  /** A pass by any seat. It is animated unless the user has already moved the ring. */
  pass(pass: Pass): Promise<boolean> {
    return this.rewrite((moves) => [...moves, notate(pass)], pass);
  }

  /** A tap on a bare finger. True if it counts as a call, which it never does here. */
  call(_place: Finger): boolean {
    return false;
  }

  /** Changes the moves, after all earlier changes. False if the user has been told why not. */
  rewrite(change: Change, pass?: Pass): Promise<boolean> {
    return this.inTurn(() => this.show(change(this.moves.value), pass));
  }

  protected open(): Promise<boolean> {
    return this.show(this.deal.moves ?? []);
  }

  /** Runs a task once all earlier ones have ended. */
  protected inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done;
    return done;
  }

  /** Shows the position after those moves, if the server accepts them. */
  protected async show(moves: Moves, pass?: Pass, explain?: Explain): Promise<boolean> {
    const played = { ...this.deal, moves: [...moves] };
    const fork = this.moves.value.findIndex((move, index) => move !== moves[index]);
    const earlier = fork < 0 ? this.earlier : this.earlier.slice(0, fork + 1);
    const position =
      earlier[moves.length] ?? (await study("fringers/position", played, explain, this.whileShown));
    if (!position) return false;
    earlier[moves.length] = position;
    this.earlier = earlier;
    batch(() => {
      this.moves.value = played.moves;
      this.position.value = position;
      if (pass) this.passing.confirmPass(pass);
    });
    return true;
  }
}
