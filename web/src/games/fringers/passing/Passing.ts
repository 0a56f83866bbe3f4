import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../../../locales";
import { play } from "../../../sound";
import { notify } from "../../../ui/overlays/Notices";
import type { Point } from "../art/geometry";
import {
  destination,
  type Finger,
  type Hand,
  isOffered,
  type Pass,
  reversed,
  sameFinger,
  source,
  stackOn,
  topRing,
  withPass,
} from "../hands";
import { Flights, type ScreenSpot } from "./Flights";

/** Judges the moves: a table or a study. Each answer says whether the move was accepted. */
interface MoveJudge {
  pass(pass: Pass): Promise<boolean>;
  toTimer(from: Finger): Promise<boolean>;
  /** A tap that moves no ring. True if it was taken as a call. */
  call?(place: Finger): boolean;
  /** Whether a pass is only shown to somebody else, and moves no ring. */
  onlyPoints?: boolean;
}

interface Held extends Finger {
  ring: string;
  /** Where a hint says that the ring goes: null for the hourglass. */
  suggested?: Finger | null;
}

/** Picking rings up and putting them down. A pass is drawn at once, and undone if refused. */
export class Passing {
  readonly flights = new Flights();
  readonly held = signal<Held | null>(null);
  readonly draggedTo = signal<Point | null>(null);
  /** Apart from `draggedTo`, so that hands are not redrawn with every move of the pointer. */
  readonly isDragging = computed(() => this.draggedTo.value !== null);
  private readonly unanswered = signal<readonly Pass[]>([]);
  private onTimer: Held | null = null;
  readonly hands = computed(() => this.unanswered.value.reduce(withPass, this.confirmed.value));

  constructor(
    private readonly confirmed: ReadonlySignal<readonly Hand[]>,
    readonly mySeats: readonly number[],
    private readonly judge: MoveJudge,
  ) {}

  /** Whether the held ring may go onto that finger. */
  lights(place: Finger): boolean {
    const suggested = this.held.value?.suggested;
    if (suggested !== undefined && !sameFinger(suggested, place)) return false;
    const pass = this.passTo(place);
    return !!pass && isOffered(this.hands.value, pass);
  }

  /** Those of a finger's rings that are being dragged off it, or are still flying to it. */
  inAirOver(place: Finger): string {
    const held = this.isDragging.value ? this.held.value : null;
    return this.flights.awaitedOn(place) + (held && sameFinger(held, place) ? held.ring : "");
  }

  pickUp(place: Finger): boolean {
    const ring = this.mySeats.includes(place.seat) && topRing(this.hands.value, place);
    if (ring && !sameFinger(this.held.value, place)) {
      this.held.value = { ...place, ring };
      play("pickUp");
    }
    return !!ring;
  }

  /** False if the ring is no longer on top. */
  suggest(from: Finger, ring: string, suggested: Finger | null): boolean {
    if (topRing(this.hands.value, from) !== ring) return false;
    this.held.value = { ...from, ring, suggested };
    return true;
  }

  tap(place: Finger): void {
    const held = this.held.value;
    if (sameFinger(held, place)) this.putBack();
    else if (held && held.seat !== place.seat) this.putOn(place);
    else if (this.pickUp(place)) return;
    else if (this.judge.call?.(place)) this.putBack();
    else if (held) this.putOn(place);
    else if (!this.mySeats.includes(place.seat)) notify(t("fringers.pickFirst"));
  }

  async putOn(place: Finger): Promise<void> {
    const pass = this.passTo(place);
    if (!pass) return;
    const drawn = !this.judge.onlyPoints && isOffered(this.hands.value, pass);
    batch(() => {
      if (drawn) {
        this.unanswered.value = [...this.unanswered.value, pass];
        this.fly(pass, this.draggedSpot());
        this.letGo();
        play("pass");
      } else this.putBack();
    });
    // Even a pass that was not offered is sent, so that the server gives the reason.
    const accepted = await this.judge.pass(pass);
    batch(() => {
      const wasShown = this.forget(pass);
      if (wasShown && !accepted) this.fly(reversed(pass));
    });
  }

  /** The glitter ring stays where it was let go until the answer comes. */
  async putOnTimer(): Promise<void> {
    const held = this.held.value;
    if (!held || held === this.onTimer) return;
    if (held.ring !== "*") this.putBack();
    this.onTimer = held;
    await this.judge.toTimer(held);
    if (this.held.value === held) this.putBack();
  }

  putBack(): void {
    const held = this.held.value;
    const from = this.draggedSpot();
    batch(() => {
      if (held && from && stackOn(this.hands.value, held).includes(held.ring)) {
        this.flights.launch(held.ring, from, this.topSpot(held), held);
      }
      this.letGo();
    });
  }

  /** Called for a pass that the server has confirmed, once the confirmed hands show it. */
  confirmPass(pass: Pass): void {
    const mine = this.unanswered.value.find(
      (own) => sameFinger(source(own), source(pass)) && own.ring === pass.ring,
    );
    if (mine) this.forget(mine);
    else this.fly(pass);
    this.revertPassesFrom(destination(pass));
    const held = this.held.value;
    if (held && topRing(this.hands.value, held) !== held.ring) {
      this.putBack();
      notify(t("refusals.ring-changed"));
    }
  }

  draggedSpot(): ScreenSpot | undefined {
    const [held, point] = [this.held.value, this.draggedTo.value];
    const home = held && this.topSpot(held);
    return home && point ? { ...point, size: home.size * 1.35 } : undefined;
  }

  private passTo({ seat, finger }: Finger): Pass | null {
    const held = this.held.value;
    if (!held) return null;
    return {
      giver: held.seat,
      finger: held.finger,
      ring: held.ring,
      receiver: seat,
      target: finger,
    };
  }

  private letGo(): void {
    this.held.value = null;
    this.draggedTo.value = null;
  }

  private forget(pass: Pass): boolean {
    const before = this.unanswered.value;
    this.unanswered.value = before.filter((other) => other !== pass);
    return before.includes(pass);
  }

  /** Another ring has landed there first, so my unanswered passes from it will be refused. */
  private revertPassesFrom(covered: Finger): void {
    for (const pass of this.unanswered.value) {
      if (sameFinger(source(pass), covered) && this.forget(pass)) this.fly(reversed(pass));
    }
  }

  private topSpot(place: Finger, extraRings = 0): ScreenSpot | undefined {
    return this.flights.spot(place, stackOn(this.hands.value, place).length + extraRings);
  }

  private fly(pass: Pass, from = this.topSpot(source(pass), 1)): void {
    this.flights.launch(pass.ring, from, this.topSpot(destination(pass)), destination(pass));
  }
}
