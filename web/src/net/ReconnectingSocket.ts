import { serverHealth } from "./health";
import type { Listener, Outage, Sent, Transport } from "./transport";

const PING_MS = 3000;
const ANSWER_MS = 5000;
/** After a sleep or a change of network, the socket is likely to be dead. */
const ANSWER_ON_WAKING_MS = 2000;
const MAX_RETRY_MS = 3000;
/** One failure is not enough: the server may only just have come back. */
const FAILURES_BEFORE_BLOCKED = 2;
/** The close code of a node that is there, but cannot reach its database or the table's node. */
const TRY_AGAIN_LATER = 1013;

/** A WebSocket that detects a dead connection, and reconnects until it is closed. */
export class ReconnectingSocket implements Transport {
  private socket?: WebSocket;
  private deadline?: number;
  private failures = 0;
  /** Consecutive sockets that got no message just after a plain request had succeeded. */
  private opensAfterAnswers = 0;
  private retry?: number;
  private readonly pulse = setInterval(() => this.checkPulse(), PING_MS);
  private readonly lifetime = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.lifetime;
    const wake = () => (this.socket ? this.checkAfterSleep() : this.reopen());
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.open();
  }

  send(message: Sent): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.lifetime.abort();
    clearInterval(this.pulse);
    this.discardSocket();
  }

  private open(): void {
    this.discardSocket();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.expectMessage(PING_MS + ANSWER_MS);
    socket.onopen = () => this.listener.opened();
    socket.onclose = ({ code }) => {
      if (code !== TRY_AGAIN_LATER) return this.drop();
      this.opensAfterAnswers = 0;
      this.drop("databaseAway");
    };
    socket.onmessage = ({ data }) => {
      this.stopExpecting();
      this.failures = this.opensAfterAnswers = 0;
      this.listener.received(JSON.parse(data));
    };
  }

  /** Tries HTTP first, because Firefox delays a socket by up to a minute after failed ones. */
  private async reopen(): Promise<void> {
    clearTimeout(this.retry);
    const health = await serverHealth();
    if (this.socket || this.lifetime.signal.aborted) return;
    this.opensAfterAnswers = health === "up" ? this.opensAfterAnswers + 1 : 0;
    if (health === "up") this.open();
    else this.drop(health === "down" ? "serverDown" : undefined);
  }

  private checkPulse(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.expectMessage(ANSWER_MS);
  }

  private checkAfterSleep(): void {
    if (document.hidden) return;
    this.stopExpecting();
    this.expectMessage(ANSWER_ON_WAKING_MS);
    this.checkPulse();
  }

  /** Uses a timer, because a phone's clock can jump and a hidden tab's pings are throttled. */
  private expectMessage(withinMs: number): void {
    this.deadline ??= setTimeout(() => this.drop(), withinMs);
  }

  private stopExpecting(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }

  private drop(outage?: Outage): void {
    this.discardSocket();
    const wait = Math.min(MAX_RETRY_MS, 200 * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.reopen(), wait);
    const blocked = this.opensAfterAnswers >= FAILURES_BEFORE_BLOCKED;
    this.listener.dropped(this.failures++, blocked, outage);
  }

  private discardSocket(): void {
    clearTimeout(this.retry);
    this.stopExpecting();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
