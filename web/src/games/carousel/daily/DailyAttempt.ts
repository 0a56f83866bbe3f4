import { shifted, today } from "../../../daily/days";
import { study } from "../../../net/api";
import type { Explain } from "../../../net/request";
import { Attempt, type Marked, UNTRIED } from "../curriculum/Attempt";
import type { Answer } from "../curriculum/savedAttempts";
import { DAILY } from "./dailyLinks";
import { dailyRideAttempts, dailyRides } from "./savedRides";

const UNBEGUN = { ...UNTRIED, hinted: false, inTime: false };
type Saved = typeof UNBEGUN;

/** The tries at one day's ride. Its first win is its result, since a second one knows the answer. */
export class DailyAttempt extends Attempt {
  constructor(private readonly day: string) {
    super("", DAILY + day);
  }

  get hinted(): boolean {
    return this.saved.hinted;
  }

  /** It costs one star, however often it is asked for. */
  hint(): void {
    this.change(({ slips, hinted }) => ({ slips: slips + Number(!hinted), hinted: true }));
  }

  override async submit(answer: Answer, ride: string, explain?: Explain): Promise<Marked | null> {
    const marked = await super.submit(answer, ride, explain);
    return marked && { ...marked, stars: dailyRides.scoreOn(this.day)?.stars ?? marked.stars };
  }

  protected override keepStars(stars: number, { choices }: Answer): void {
    if (dailyRides.scoreOn(this.day)) return;
    dailyRides.record(this.day, { stars, choices }, this.saved.inTime);
  }

  protected override forget(): void {
    dailyRideAttempts.remove(this.day);
  }

  protected override get saved(): Saved {
    return dailyRideAttempts.get(this.day) ?? UNBEGUN;
  }

  protected override change(fields: (latest: Saved) => Partial<Saved>): void {
    dailyRideAttempts.put(this.day, (latest = UNBEGUN) => ({
      ...latest,
      ...fields(latest),
      inTime: today() === this.day || (latest.inTime && today() === shifted(this.day, 1)),
    }));
  }
}

/** Has the rides marked that were finished and then left, of whichever day. */
export async function submitLeftRides(): Promise<void> {
  for (const { id: date, attempt } of dailyRideAttempts.all) {
    if (attempt.unmarked.length === 0) continue;
    const daily = await study("carousel/daily", { date }, () => {});
    if (daily) await new DailyAttempt(date).submitLeft({ setup: daily.puzzle.setup });
  }
}
