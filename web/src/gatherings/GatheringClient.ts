import { signal } from "@preact/signals";
import type {
  GatheringClientMessage,
  GatheringServerMessage,
  GatheringState,
} from "../net/protocol.gen";
import { type AnswerOf, type RequestOf, SocketClient } from "../net/SocketClient";

export type GatheringRequest = RequestOf<GatheringClientMessage>;
export type GatheringAnswer = AnswerOf<GatheringServerMessage>;

/** One gathering as the server last described it. */
export class GatheringClient extends SocketClient<GatheringClientMessage, GatheringServerMessage> {
  readonly state = signal<Required<GatheringState> | null>(null);
  private looksAt: number | null = null;

  /** Which activity the board shows; null for the latest. */
  lookAt(activity: number | null): Promise<unknown> {
    this.looksAt = activity;
    return this.send({ type: "look-at", activity });
  }

  protected restore(): void {
    if (this.looksAt !== null) this.lookAt(this.looksAt);
  }

  protected receive(message: GatheringServerMessage): void {
    if (message.type !== "gathering") return;
    // A socket's first state has every part.
    this.state.value = { ...this.state.value, ...message } as Required<GatheringState>;
  }
}
