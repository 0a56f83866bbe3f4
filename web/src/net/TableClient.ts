import { signal } from "@preact/signals";
import { loadFromTab, saveInTab } from "../browser/tab";
import type { ClientMessage, RoomView, SeatRequests, ServerMessage, State } from "./protocol.gen";
import { type AnswerOf, type RequestOf, SocketClient } from "./SocketClient";

const NO_REQUESTS: SeatRequests = {
  type: "seat-requests",
  yours: null,
  refused: false,
  to_answer: [],
};

export type CommandRequest = RequestOf<ClientMessage>;
export type Answer = AnswerOf<ServerMessage>;
export type GameEvent = State["events"][number];

export interface Snapshot {
  room: RoomView;
  play: State["play"];
  /** On `performance.now`: times in `play` count from here, so the phone's clock never matters. */
  receivedAt: number;
}

/** One table as the server last described it. */
export class TableClient extends SocketClient<ClientMessage, ServerMessage> {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly me = signal<number | null>(null);
  /** Whether this browser had a seat, which has moved to another device. */
  readonly handedOver = signal(false);
  readonly seatRequests = signal(NO_REQUESTS);

  private readonly eventListeners = new Set<(event: GameEvent) => void>();

  /** Listeners run once `snapshot` holds the event's outcome, and before it is drawn. */
  onEvent(listener: (event: GameEvent) => void): () => void {
    this.eventListeners.add(listener);
    return () => this.eventListeners.delete(listener);
  }

  override close(): void {
    saveInTab(this.askedSeatKey, undefined);
    super.close();
  }

  protected restore(): void {
    const member = loadFromTab(this.askedSeatKey);
    this.setSeatRequests(NO_REQUESTS);
    if (typeof member === "number") this.send({ type: "ask-for-seat", member });
  }

  protected receive(message: ServerMessage): void {
    if (message.type === "identity") {
      this.me.value = message.member;
      this.handedOver.value = message.handed_over ?? false;
    } else if (message.type === "seat-requests") this.setSeatRequests(message);
    else if (message.type === "state") this.update(message);
  }

  /** The seat that this page asks for is kept in the tab, so that a reload asks again. */
  private get askedSeatKey(): string {
    return `asked seat ${this.code}`;
  }

  private setSeatRequests(requests: SeatRequests): void {
    this.seatRequests.value = requests;
    saveInTab(this.askedSeatKey, requests.yours?.member);
  }

  private update({ room = this.snapshot.value?.room, play, events }: State): void {
    if (!room) return;
    this.snapshot.value = { room, play, receivedAt: this.heardAt };
    this.cutOffAt.value = null;
    for (const event of events) {
      for (const listener of this.eventListeners) listener(event);
    }
  }
}
