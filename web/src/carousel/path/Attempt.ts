import { signal } from "@preact/signals";
import { study } from "../../net/api";
import type { PathAnswer, PathMark } from "../../net/protocol.gen";
import { MOST_STARS } from "../../ui/Stars";
import { record } from "./progress";

/** They outlast their screen, so that a visit to the review loses no ways and forgives no slips. */
const attempts = new Map<string, Attempt>();

/** One child's tries at one puzzle. */
export class Attempt {
  readonly found = signal<readonly string[]>([]);
  private slips = 0;
  private solved = false;

  private constructor(
    private readonly child: string,
    private readonly puzzle: string,
  ) {}

  static of(child: string, puzzle: string): Attempt {
    const key = `${puzzle} ${child}`;
    const known = attempts.get(key);
    const attempt = known && !known.solved ? known : new Attempt(child, puzzle);
    attempts.set(key, attempt);
    return attempt;
  }

  get stars(): number {
    return Math.max(1, MOST_STARS - this.slips);
  }

  slip(): void {
    this.slips++;
  }

  /** Has the solver mark an answer, with the ride that has just ended if there is one. */
  async submit(
    answer: Pick<PathAnswer, "number" | "no_more">,
    ride?: string,
  ): Promise<PathMark | null> {
    const rides = ride === undefined ? [...this.found.value] : [...this.found.value, ride];
    const marked = await study("carousel/mark", { ...answer, puzzle: this.puzzle, rides });
    if (marked?.slip) this.slip();
    if (marked?.mark === "new-way") this.found.value = marked.found;
    if (marked?.mark === "right") {
      this.solved = true;
      record(this.child, this.puzzle, this.stars);
    }
    return marked;
  }
}
