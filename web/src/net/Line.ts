import type { ClientMessage, ServerMessage } from "./protocol.gen";

const PING_MS = 3000;
const SILENCE_MS = 8000;
const LONGEST_RETRY_MS = 3000;

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  /** `failures` counts the attempts in a row that never heard from the server. */
  dropped(failures: number): void;
}

/** A WebSocket that notices when it has died, and opens again until it is closed for good. */
export class Line {
  private socket?: WebSocket;
  private heardAt = 0;
  private failures = 0;
  private retry?: number;
  private readonly pulse = setInterval(() => this.checkPulse(), PING_MS);
  private readonly lifetime = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.lifetime;
    const wake = () => (this.socket ? this.checkPulse() : this.open());
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.open();
  }

  send(message: ClientMessage): void {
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
    this.heardAt = Date.now();
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      this.heardAt = Date.now();
      this.failures = 0;
      this.listener.received(JSON.parse(data));
    };
  }

  private checkPulse(): void {
    if (!this.socket) return;
    // The wall clock, because `performance.now` stands still while a phone sleeps.
    if (Date.now() - this.heardAt > SILENCE_MS) this.drop();
    else this.send({ type: "ping" });
  }

  private drop(): void {
    this.discardSocket();
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures) * (0.5 + Math.random() / 2);
    this.retry = setTimeout(() => this.open(), wait);
    this.listener.dropped(this.failures++);
  }

  private discardSocket(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
