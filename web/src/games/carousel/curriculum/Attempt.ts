import { study } from "../../../net/api";
import type { MarkedAnswer, MarkRequest, WrittenRide } from "../../../net/protocol.gen";
import type { Explain } from "../../../net/request";
import { MAX_STARS } from "../../../ui/display/Stars";
import { type Answer, attemptId, curriculumAttempts, type SavedAttempt } from "./savedAttempts";
import { childCalled, record } from "./savedStars";

export const UNTRIED: SavedAttempt = { slips: 0, found: [], unmarked: [] };

export interface Marked extends MarkedAnswer {
  /** What the puzzle has earned, if it is solved. */
  stars: number;
}

function isSame(one: Answer, other: Answer | undefined): boolean {
  return one.choices === other?.choices && one.said === other.said && one.noMore === other.noMore;
}

function without(answers: Answer[], gone: Answer | undefined): Answer[] {
  return answers.filter((answer) => !isSame(answer, gone));
}

/**
 * One child's tries at one puzzle. An answer is stored before it is sent and stays until it is
 * marked, so leaving the page neither loses a win nor hides a mistake.
 */
export class Attempt {
  private readonly id: string;

  constructor(
    private readonly child: string,
    private readonly puzzle: string,
  ) {
    this.id = attemptId(child, puzzle);
  }

  get found(): readonly string[] {
    return this.saved.found;
  }

  /** The latest last. */
  get unmarked(): readonly Answer[] {
    return this.saved.unmarked;
  }

  /** Stores an answer in place of the one that it continues. */
  keep(answer: Answer, before?: Answer): void {
    this.change(({ unmarked }) => ({
      unmarked: [...without(without(unmarked, before), answer), answer],
    }));
  }

  slip(): void {
    this.change(({ slips }) => ({ slips: slips + 1 }));
  }

  /** Removes stored rides that the server has refused as invalid. */
  dropRides(): void {
    this.change(() => ({ found: [], unmarked: [] }));
  }

  /** Has the server mark a stored answer. `ride` is its ride, with the Wizard's choices. */
  async submit(answer: Answer, ride: string, explain?: Explain): Promise<Marked | null> {
    const rides = answer.noMore ? [...this.found] : [...this.found, ride];
    const marked = await this.mark({ number: answer.said, no_more: answer.noMore, rides }, explain);
    if (!marked) return null;
    // Another tab may have had it marked already, and it counts only once.
    const counts = this.unmarked.some((saved) => isSame(saved, answer));
    const stars = counts ? this.count(answer, marked) : childCalled(this.child)?.stars[this.puzzle];
    return { ...marked, stars: stars ?? 0 };
  }

  /** Submits the stored answers whose rides are finished. Unfinished ones stay stored. */
  async submitLeft(ridden: WrittenRide): Promise<void> {
    // The puzzle's own screen explains a refusal when it is opened again.
    const quietly = () => {};
    for (const answer of this.unmarked) {
      const timeline = await study(
        "carousel/ride",
        { ...ridden, choices: answer.choices },
        quietly,
      );
      if (timeline && (answer.noMore || timeline.frames.at(-1)?.over)) {
        await this.submit(answer, timeline.choices, quietly);
      }
    }
  }

  protected mark(
    answer: Omit<MarkRequest, "puzzle">,
    explain?: Explain,
  ): Promise<MarkedAnswer | null> {
    return study("carousel/mark", { puzzle: this.puzzle, ...answer }, explain);
  }

  protected keepStars(stars: number, _winning: Answer): void {
    record(this.child, this.puzzle, stars);
  }

  /** Records a mark, and returns how many stars can still be won. */
  private count(answer: Answer, { mark, slip, found: ways }: MarkedAnswer): number {
    const stars = Math.max(1, MAX_STARS - this.saved.slips - Number(slip));
    if (mark === "right") {
      this.keepStars(stars, answer);
      this.forget();
    } else {
      this.change(({ slips, found, unmarked }) => ({
        slips: slips + Number(slip),
        found: mark === "new-way" ? [...new Set([...found, ...ways])] : found,
        unmarked: without(unmarked, answer),
      }));
    }
    return stars;
  }

  protected forget(): void {
    curriculumAttempts.remove(this.id);
  }

  protected get saved(): SavedAttempt {
    return curriculumAttempts.get(this.id) ?? UNTRIED;
  }

  protected change(fields: (latest: SavedAttempt) => Partial<SavedAttempt>): void {
    curriculumAttempts.put(this.id, (latest = UNTRIED) => ({ ...latest, ...fields(latest) }));
  }
}
