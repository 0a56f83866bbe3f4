import { batch, computed, signal } from "@preact/signals";
import { study } from "../net/api";
import type { Played, Position } from "../net/protocol.gen";
import type { Finger, Hand, Pass } from "./hands";
import { Passing } from "./Passing";

function notate({ giver, finger, receiver, target }: Pass): string {
  return `${giver}.${finger}>${receiver}.${target}`;
}

/** Play on a deal with no table and no clock. The server judges each move, and keeps nothing. */
export class Practice {
  readonly moves = signal<readonly string[]>([]);
  /** Null until the server has first answered. */
  readonly position = signal<Position | null>(null);
  readonly passing: Passing;
  private queue: Promise<unknown> = Promise.resolve();

  /** `seats` are those that the user moves. */
  constructor(
    readonly deal: Played,
    seats: readonly number[],
  ) {
    const hands = computed(() => (this.position.value?.hands ?? []) as Hand[]);
    this.passing = new Passing(hands, seats, {
      pass: (pass) => this.pass(pass),
      toTimer: ({ seat, finger }) => this.rewrite((moves) => [...moves, `${seat}.${finger}>timer`]),
      call: (place) => this.call(place),
    });
    this.rewrite(() => deal.moves ?? []);
  }

  /** A pass by any seat, which flies if the user has not drawn it already. */
  pass(pass: Pass): Promise<boolean> {
    return this.rewrite((moves) => [...moves, notate(pass)], pass);
  }

  /** A tap on a bare finger. True if it was taken as a call, though alone nobody listens. */
  call(_place: Finger): boolean {
    return false;
  }

  /** Changes the moves, after all earlier changes. False if the user has been told why not. */
  rewrite(change: (moves: readonly string[]) => readonly string[], shown?: Pass): Promise<boolean> {
    const done = this.queue.then(async () => {
      const moves = [...change(this.moves.value)];
      const position = await study("fringers/position", { ...this.deal, moves });
      if (!position) return false;
      batch(() => {
        this.moves.value = moves;
        this.position.value = position;
        if (shown) this.passing.witness(shown);
      });
      return true;
    });
    this.queue = done;
    return done;
  }
}
