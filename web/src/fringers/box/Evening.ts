import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { Stored } from "../../browser/stored";
import { text } from "../../locales";
import { study } from "../../net/api";
import type { BoxGame, BoxResult, BoxRound, BoxSetup } from "../../net/protocol.gen";
import type { Explain } from "../../net/request";
import { notify } from "../../ui/Notices";
import { LocalSand } from "../LocalSand";

export type Setup = Required<BoxSetup>;
const STAGES = ["setup", "dealt", "playing", "won", "lost"] as const;

interface Saved {
  stage: (typeof STAGES)[number];
  setup: BoxSetup;
  /** Those before the one on the table, whose result can still be put right. */
  rounds: BoxResult[];
  cards: string[];
  left_ms: number;
  spare_rings: number;
}

const NOTHING: Saved = {
  stage: "setup",
  setup: {},
  rounds: [],
  cards: [],
  left_ms: 0,
  spare_rings: 0,
};

export const savedBox = new Stored({
  name: "box",
  version: 1,
  schema: v.pipe(
    v.looseObject({}),
    v.transform((saved): Saved => ({ ...NOTHING, ...saved })),
  ),
  merge: (here, arriving) => (here.stage === "setup" ? arriving : here),
});

/** A saved number from 0 to `most`; `most` if it is damaged. */
function upTo(most: number, saved: number): number {
  return Number.isFinite(saved) && saved >= 0 ? Math.min(Math.floor(saved), most) : most;
}

/** Rounds with the real box. The server deals and scores; the browser keeps what has happened. */
export class Evening {
  readonly saved = savedBox;
  /** The round on the table. Null until the server has accepted what was saved. */
  readonly table = signal<{ round: BoxRound; sand: LocalSand } | null>(null);
  /** Once the round has a result: the score with it, and the next cards. */
  readonly ahead = signal<BoxRound | null>(null);
  readonly unreachable = signal(false);
  /** The set-up is open. The game under way stays until a new one is dealt. */
  readonly choosing = signal(false);

  get rounds(): BoxResult[] {
    const { stage, rounds, cards } = this.saved.value;
    const over = stage === "won" || stage === "lost";
    return over ? [...rounds, { cards, won: stage === "won" }] : rounds;
  }

  /** Takes up what was saved. A damaged game keeps its set-up, if that is whole. */
  async resume(): Promise<void> {
    const saved = this.saved.value;
    const fresh = [{ ...NOTHING, setup: saved.setup }, NOTHING];
    for (const attempt of STAGES.includes(saved.stage) ? [saved, ...fresh] : fresh) {
      const { setup, rounds, cards, left_ms, spare_rings } = attempt;
      const round = await this.ask({ setup, rounds, cards }, (refusal) => {
        this.unreachable.value = refusal?.reason !== "malformed";
      });
      if (!round && this.unreachable.value) return;
      if (!round?.cards.length) continue;
      if (attempt !== saved) notify(text().box.damaged);
      this.lay(round, {
        ...attempt,
        left_ms: upTo(round.sand_ms, left_ms),
        spare_rings: upTo(round.time_rings - 1, spare_rings),
      });
      if (this.rounds.length > rounds.length) await this.score();
      return;
    }
  }

  private change(changes: Partial<Saved>): void {
    this.saved.change(changes);
  }

  chooseAnew(): void {
    this.choosing.value = true;
  }

  async deal(setup = this.saved.value.setup): Promise<void> {
    const round = await this.ask({ setup });
    if (round) this.layAfresh(round, []);
  }

  reveal(): void {
    this.change({ stage: "playing" });
    if (!document.hidden) this.table.value?.sand.run();
  }

  keepSand(): void {
    const sand = this.table.peek()?.sand;
    if (sand) this.change({ left_ms: sand.left, spare_rings: sand.reading.peek().spare_rings });
  }

  async finish(stage: "won" | "lost"): Promise<void> {
    this.table.value?.sand.stop();
    this.ahead.value = null;
    this.change({ stage });
    await this.score();
  }

  /** Takes back a win that was tapped too soon. */
  playOn(): void {
    if (this.table.value?.sand.left) this.change({ stage: "playing" });
    else this.finish("lost");
  }

  async nextRound(): Promise<void> {
    const round = this.ahead.value;
    if (!round) await this.score();
    else if (round.cards.length > 0) this.layAfresh(round, this.rounds);
    else await this.deal();
  }

  private async score(): Promise<void> {
    const { setup, stage } = this.saved.value;
    const ahead = await this.ask({ setup, rounds: this.rounds });
    if (stage === this.saved.value.stage) this.ahead.value = ahead;
  }

  private ask(game: BoxGame, explain?: Explain): Promise<BoxRound | null> {
    return study("fringers/box", { ...game, seed: Math.floor(Math.random() * 2 ** 32) }, explain);
  }

  private layAfresh(round: BoxRound, rounds: BoxResult[]): void {
    // The opening turn uses the first time-ring.
    const sand = { left_ms: round.sand_ms, spare_rings: round.time_rings - 1 };
    this.lay(round, { stage: "dealt", rounds, ...sand });
  }

  private lay(round: BoxRound, state: Omit<Saved, "setup" | "cards">): void {
    const { sand_ms, time_rings, settling_ms } = round;
    const { left_ms, spare_rings } = state;
    const hourglass = { capacity_ms: sand_ms, time_rings, left_ms, spare_rings };
    const sand = new LocalSand(hourglass, () => this.finish("lost"), settling_ms);
    batch(() => {
      this.change({ ...state, setup: round.setup, cards: round.cards.map((card) => card.written) });
      this.table.value = { round, sand };
      this.ahead.value = null;
      this.unreachable.value = false;
      this.choosing.value = false;
    });
  }
}
