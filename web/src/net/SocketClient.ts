import { batch, signal } from "@preact/signals";
import { urlOf } from "../browser/address";
import { reloadIfOutdated, reloadOnce } from "../browser/upgrade";
import { pathOfCode } from "./codes";
import { PROTOCOL_VERSION } from "./constants.gen";
import { isDeviceTable } from "./device";
import { loadOffline } from "./loadOffline";
import { profile, randomHex } from "./profile";
import { ReconnectingSocket } from "./ReconnectingSocket";
import type { GoodbyeReason, Listener, Outage, Received, Sent, Transport } from "./transport";

type Command = Extract<Sent, { id: string }>;
type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type RequestOf<Message> = WithoutId<Extract<Message, { id: string }>>;
export type AnswerOf<Message> = Extract<Message, { id: string | null }>;

/** The connection to a table or a gathering, and the commands that await their answers. */
export abstract class SocketClient<Out extends Sent = never, In extends Received = Received> {
  readonly joinUrl = signal("");
  /** Failed attempts to connect since the server was last heard; null while connected. */
  readonly failures = signal<number | null>(null);
  /** While the state may be out of date: when the server was last heard, on `performance.now`. */
  readonly cutOffAt = signal<number | null>(null);
  /** Whether plain requests get through, but sockets do not. */
  readonly blocked = signal(false);
  readonly outage = signal<Outage | undefined>(undefined);
  readonly goodbye = signal<GoodbyeReason | null>(null);

  readonly isOnDevice: boolean;

  protected heardAt = 0;
  private socket?: Transport;
  private readonly lifetime = new AbortController();
  private isOnTablePage = true;
  private readonly unanswered = new Map<string, [Command, (answer: AnswerOf<In>) => void]>();

  /** A big screen gives a token of its own, in place of this browser's. */
  constructor(
    readonly code: string,
    private readonly token?: string,
  ) {
    const listener: Listener = {
      opened: () => this.greet(),
      received: (message) => batch(() => this.hear(message)),
      dropped: (failures, blocked, outage) => {
        this.outage.value = outage;
        this.blocked.value = blocked;
        this.failures.value = failures;
        this.cutOffAt.value ??= this.heardAt;
      },
    };
    const { signal } = this.lifetime;
    this.isOnDevice = isDeviceTable(code);
    if (this.isOnDevice) {
      loadOffline().then(({ connect }) => {
        if (!signal.aborted) this.socket = connect(code, listener, { onlyWatches: !!token });
      });
    } else {
      const url = urlOf(`${pathOfCode(code)}/socket`).href.replace(/^http/, "ws");
      this.socket = new ReconnectingSocket(url, listener);
    }
    document.addEventListener("visibilitychange", () => this.sendAttention(), { signal });
  }

  /** Tells the table, which waits for a player on another page as it does for one who is away. */
  setOnTablePage(isOnTablePage: boolean): void {
    if (isOnTablePage === this.isOnTablePage) return;
    this.isOnTablePage = isOnTablePage;
    this.sendAttention();
  }

  /** Resolves with the server's answer. The command is sent again after each reconnection. */
  send(request: RequestOf<Out>): Promise<AnswerOf<In>> {
    const command = { ...request, id: randomHex(6) } as unknown as Command;
    this.socket?.send(command);
    return new Promise((resolve) => this.unanswered.set(command.id, [command, resolve]));
  }

  close(): void {
    this.lifetime.abort();
    this.socket?.close();
  }

  /** Sends again what the server forgets with a socket. It goes out before the resends. */
  protected abstract restore(): void;

  protected abstract receive(message: In): void;

  private get looking(): boolean {
    return this.isOnTablePage && !document.hidden;
  }

  private sendAttention(): void {
    this.socket?.send({ type: "attention", looking: this.looking });
  }

  private greet(): void {
    const token = this.token ?? profile.value.token;
    this.socket?.send({ type: "hello", protocol: PROTOCOL_VERSION, token, looking: this.looking });
    const unanswered = [...this.unanswered.values()];
    this.restore();
    for (const [command] of unanswered) this.socket?.send(command);
  }

  private hear(message: Received): void {
    this.heardAt = performance.now();
    if ("id" in message) {
      this.unanswered.get(message.id ?? "")?.[1](message as AnswerOf<In>);
      this.unanswered.delete(message.id ?? "");
    } else if (message.type === "welcome") {
      this.joinUrl.value = message.join_url || urlOf(pathOfCode(this.code)).href;
      this.failures.value = null;
      if (!this.isOnDevice) reloadIfOutdated();
    } else if (message.type === "goodbye") {
      this.goodbye.value = message.reason;
      this.close();
      if (message.reason === "wrong-protocol") reloadOnce();
    } else this.receive(message as In);
  }
}

export type AnyClient = Pick<
  SocketClient,
  "code" | "joinUrl" | "isOnDevice" | "failures" | "blocked" | "outage" | "goodbye" | "close"
>;
