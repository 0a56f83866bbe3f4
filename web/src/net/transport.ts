import type {
  ClientMessage,
  GatheringClientMessage,
  GatheringServerMessage,
  Goodbye,
  ServerMessage,
} from "./protocol.gen";

/** A table on this device is open in one tab at a time. */
export type GoodbyeReason = Goodbye["reason"] | "other-tab";
type TableMessage = ServerMessage | { type: "goodbye"; reason: GoodbyeReason };
export type Sent = ClientMessage | GatheringClientMessage;
export type Received = TableMessage | GatheringServerMessage;

/** Carries messages to a gathering, or to a table on a server or on this device. */
export interface Transport {
  /** Does nothing while it is not open. */
  send(message: Sent): void;
  close(): void;
}

/** A cause of a lost connection that lies with the server, and not with the network. */
export type Outage = "serverDown" | "databaseAway";

export interface Listener {
  opened(): void;
  received(message: Received): void;
  /**
   * `failures` counts the consecutive attempts that got no message. `blocked` is whether sockets
   * keep failing while plain requests succeed; a browser never gives the reason.
   */
  dropped(failures: number, blocked: boolean, outage?: Outage): void;
}
