import { signal } from "@preact/signals";
import type { Point } from "../art/geometry";
import { type Finger, sameFinger } from "../hands";

export interface ScreenSpot extends Point {
  /** The width in pixels of a ring's picture there. */
  size: number;
}

export interface Flight {
  id: number;
  ring: string;
  from: ScreenSpot;
  to: ScreenSpot;
  landsOn: Finger;
}

type Locator = (finger: number, height: number) => ScreenSpot;

/** Rings in the air, and where on the screen each hand's fingers are. */
export class Flights {
  readonly inAir = signal<readonly Flight[]>([]);
  private readonly locators = new Map<number, Locator>();
  private launched = 0;

  show(seat: number, locator: Locator): () => void {
    this.locators.set(seat, locator);
    return () => this.locators.get(seat) === locator && this.locators.delete(seat);
  }

  /** Where the top ring of a stack of that height is, if its hand is on the screen. */
  spot({ seat, finger }: Finger, height: number): ScreenSpot | undefined {
    return this.locators.get(seat)?.(finger, Math.max(height, 1));
  }

  /** Rings from off-screen hands come in from below, and rings to them leave at the top. */
  launch(ring: string, from: ScreenSpot | undefined, to: ScreenSpot | undefined, landsOn: Finger) {
    const start = from ?? (to && { ...to, x: innerWidth * 0.7, y: innerHeight + to.size });
    const end = to ?? (from && { ...from, x: from.x - from.size, y: -from.size });
    const unwatched = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!start || !end || unwatched) return;
    const flight = { id: this.launched++, ring, from: start, to: end, landsOn };
    this.inAir.value = [...this.inAir.value, flight];
  }

  land(flight: Flight): void {
    this.inAir.value = this.inAir.value.filter((other) => other !== flight);
  }

  /** The rings that are on their way to a finger. */
  awaitedOn(place: Finger): string {
    const coming = this.inAir.value.filter(({ landsOn }) => sameFinger(landsOn, place));
    return coming.map(({ ring }) => ring).join("");
  }
}
