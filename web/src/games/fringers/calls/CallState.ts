import { t } from "../../../locales";
import type { CallView, FringersView } from "../../../net/protocol.gen";
import type { TableClient } from "../../../net/TableClient";
import { answerOrExplain } from "../../../table/Table";
import { notify } from "../../../ui/overlays/Notices";
import { type Finger, sameFinger } from "../hands";
import type { Passing } from "../passing/Passing";

/** The calls at a live table, and those that one seat makes and passes on. */
export class CallState {
  constructor(
    private readonly client: TableClient,
    private readonly me: number | undefined,
  ) {}

  private get view(): FringersView | undefined {
    const play = this.client.snapshot.value?.play;
    return play?.game === "fringers" && play.phase === "running" ? play : undefined;
  }

  callsOf(seat: number): CallView[] {
    return this.view?.calls.filter((call) => call.seat === seat) ?? [];
  }

  passedOnBy(seat: number): CallView[] {
    return this.view?.calls.filter((call) => call.passed_on_by.includes(seat)) ?? [];
  }

  callOn(place: Finger): CallView | undefined {
    return this.view?.calls.find((call) => sameFinger(call, place));
  }

  /** The ring that my card wants next on this finger. */
  wantedOn({ seat, finger }: Finger): string | undefined {
    return (seat === this.me && this.view?.hands[seat - 1]?.wants?.[finger - 1]) || undefined;
  }

  /** A tap on my finger calls, or takes the call back. One on my neighbour's call passes it on. */
  tap(place: Finger): boolean {
    const call = this.callOn(place);
    if (!this.view) return false;
    if (place.seat !== this.me) return this.passOn(call ? [call] : []);
    const ring = call ? null : this.wantedOn(place);
    if (ring === undefined) notify(t("fringers.calls.nothingWanted"));
    else
      answerOrExplain(this.client, {
        type: "call-ring",
        seat: this.me,
        finger: place.finger,
        ring,
      });
    return true;
  }

  /** Calls for the held ring's finger. A tap on a finger with a ring lifts it and cannot call. */
  callForHeld(passing: Passing): void {
    const held = passing.held.value;
    if (held) this.tap(held);
    passing.putBack();
  }

  mayPassOn(call: CallView): boolean {
    return call.next_to_pass_on === this.me;
  }

  passOn(calls: readonly CallView[]): boolean {
    const heard = calls.filter((call) => this.mayPassOn(call));
    for (const { seat, finger } of heard) {
      answerOrExplain(this.client, { type: "pass-call-on", seat: this.me, caller: seat, finger });
    }
    return heard.length > 0;
  }
}
