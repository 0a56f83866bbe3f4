import { computed, signal } from "@preact/signals";
import { t } from "../../../locales";
import { play } from "../../../sound";
import { announce } from "../../../ui/overlays/announce";
import { dismissNotice, notify } from "../../../ui/overlays/Notices";
import { Practice } from "../board/Practice";
import { type Finger, type Hand, isOffered, type Pass, sameFinger } from "../hands";
import { fingerName, ringName } from "../handWords";
import { LocalSand } from "../timer/LocalSand";
import { savedPlace, savePlace } from "./savedStep";
import { CALLING_FINGER, DEAL, LEFT, ME, NAMES, RIGHT, SAND, type Step, TASKS } from "./script";

export function nameAt(seat: number): string {
  return seat === ME ? t("fringers.you") : seat === LEFT ? NAMES.left : NAMES.right;
}

/**
 * Practice that follows the script. Any other pass is rejected, so the script can always win from
 * the current position, and `showMe` can always take the next step.
 */
export class TutorialSession extends Practice {
  readonly sand = signal(this.newSand());
  private readonly sawCard = signal(savedPlace().sawCard);
  private readonly turnedLate = signal(savedPlace().turnedLate);
  private judging: Promise<unknown> = Promise.resolve();
  private showing = false;

  readonly step = computed((): Step => {
    const step = TASKS[this.moves.value.length]?.step ?? "won";
    if (step === "drag" && !this.sawCard.value) return "card";
    if (step === "colour" && this.passing.held.value?.ring !== "K") {
      // The hands lose the ring a moment before the server's answer ends the step.
      if (this.passing.hands.value[ME - 1]?.stacks.join("").includes("K")) return "own";
    }
    return step === "last" && !this.turnedLate.value ? "sand" : step;
  });

  constructor() {
    const { moves } = savedPlace();
    super({ ...DEAL, moves }, [ME]);
    // Set at once, so that the step is shown while the hands are loading.
    this.moves.value = moves;
  }

  /** The script's next pass: from the finger where that ring lies on top, and is not right yet. */
  get wanted(): Pass | null {
    const task = TASKS[this.moves.value.length];
    const hand = task && this.position.value?.hands[task.seat - 1];
    if (!hand) return null;
    const { seat, ring, target } = task;
    const index = hand.stacks.findIndex(
      (stack, at) => stack.endsWith(ring) && stack.length > (hand.settled?.[at] ?? 0),
    );
    return { giver: seat, finger: index + 1, ring, receiver: (seat % RIGHT) + 1, target };
  }

  override pass(pass: Pass): Promise<boolean> {
    const verdict = this.judging.then(() => this.judge(pass));
    this.judging = verdict;
    return verdict;
  }

  override call(place: Finger): boolean {
    if (this.step.value !== "call" || !sameFinger(place, CALLING_FINGER)) return false;
    play("call");
    this.showMe();
    return true;
  }

  /** Does what the step asks for. */
  async showMe(): Promise<void> {
    const [step, wanted] = [this.step.value, this.wanted];
    this.sawCard.value = true; // Saved even while the hands are loading.
    savePlace({ sawCard: true });
    if (this.showing || (step === "card" && wanted)) return;
    this.showing = true;
    if (!wanted) await this.rewrite((moves) => moves);
    else if (step === "own") this.passing.pickUp({ seat: ME, finger: wanted.finger });
    else if (step === "sand") this.turnLate();
    else {
      this.passing.putBack();
      await this.pass(wanted);
    }
    this.showing = false;
  }

  judgeTurn(): void {
    const { left_ms } = this.sand.value.reading.value;
    const seconds = Math.floor(left_ms / 1000);
    if (left_ms < SAND.capacity_ms / 2) {
      this.restartSand(t("fringers.tutorial.turnedEarly", { seconds }));
      return;
    }
    notify(t("fringers.tutorial.turnedLate", { seconds }), "news");
    this.turnedLate.value = true;
    savePlace({ turnedLate: true });
  }

  private turnLate(): void {
    this.sand.value.run(Math.min(this.sand.value.left, SAND.capacity_ms / 6));
    if (!this.sand.value.turn()) this.judgeTurn();
  }

  private newSand(): LocalSand {
    return new LocalSand(SAND, () => this.restartSand(t("fringers.tutorial.ranOut")));
  }

  private restartSand(why: string): void {
    notify(why);
    this.sand.value = this.newSand();
  }

  private async judge(pass: Pass): Promise<boolean> {
    // An illegal pass is sent to the server, which gives the reason.
    const allowed = isOffered((this.position.value?.hands ?? []) as Hand[], pass);
    if (allowed && !this.isWanted(pass)) {
      notify(this.objection(pass));
      return false;
    }
    if (!(await super.pass(pass))) return false;
    savePlace({ moves: [...this.moves.value] });
    dismissNotice();
    play(pass.ring === "K" && pass.receiver !== ME ? "land" : "fit");
    const [ring, finger] = [ringName(pass.ring), fingerName(pass.target)];
    announce(
      t("fringers.tutorial.passed", {
        giver: nameAt(pass.giver),
        ring,
        receiver: nameAt(pass.receiver),
        finger,
      }),
    );
    return true;
  }

  private isWanted(pass: Pass): boolean {
    const { wanted } = this;
    if (this.step.value === "sand" || !wanted) return false;
    const anywhere = TASKS[this.moves.value.length]?.free;
    const sameRing = pass.giver === wanted.giver && pass.finger === wanted.finger;
    return sameRing && (anywhere || pass.target === wanted.target);
  }

  private objection(pass: Pass): string {
    const rightRing = this.wanted?.giver === ME && this.wanted.finger === pass.finger;
    return rightRing && this.step.value !== "sand"
      ? t("fringers.tutorial.notThere")
      : t("fringers.tutorial.notNow");
  }
}
