import type { ComponentChildren } from "preact";
import { t } from "../locales";
import { isolate } from "../locales/format";
import type { MemberView, RoomView } from "../net/protocol.gen";
import type { Answer, CommandRequest, Snapshot, TableClient } from "../net/TableClient";
import { notify } from "../ui/overlays/Notices";
import type { Game, GameName } from "./game";

/** Stands in for a member's id on the big screen, which is no member. */
export const BIG_SCREEN = -1;

/** Away, with no bot to play for them. */
export function isMissing({ present, stand_in }: MemberView): boolean {
  return !present && !stand_in;
}

/** What a gathering shows at its tables, in place of a host's controls and an invitation. */
export interface GatheringControls {
  title: string;
  menu: ComponentChildren;
  afterGame: ComponentChildren;
}

/** One snapshot of a table, from this device's point of view. */
export class Table {
  readonly room: RoomView;
  readonly receivedAt: number;
  /** Whether a game has begun and is not over. It may be paused. */
  readonly isRunning: boolean;
  readonly hasWon: boolean;

  constructor(
    readonly client: TableClient,
    snapshot: Snapshot,
    readonly me: number,
    readonly game: Game<GameName>,
    readonly gathering?: GatheringControls,
  ) {
    this.room = snapshot.room;
    this.receivedAt = snapshot.receivedAt;
    this.isRunning = !!snapshot.play && game.isRunning(snapshot.play);
    this.hasWon = !!snapshot.play && game.hasWon(snapshot.play, this.mySeats);
  }

  get isBigScreen(): boolean {
    return this.me === BIG_SCREEN;
  }

  get isHost(): boolean {
    return this.room.host === this.me;
  }

  /** Whether I will play the next game. */
  get hasSeat(): boolean {
    return this.room.seats.includes(this.me);
  }

  get title(): string {
    return this.gathering?.title ?? t("join.title", { code: this.client.code });
  }

  /** Players and the host may pause, and seat stand-ins. */
  get mayControl(): boolean {
    return this.isHost || this.mySeats.length > 0;
  }

  get mayAskToHost(): boolean {
    return this.mySeats.length > 0 || (this.hasSeat && !this.isRunning);
  }

  /** The stage of Play now that is on the screen, while I still have only bots beside me. */
  get stage(): number | null {
    const [person, another] = this.seated.filter(({ bot }) => !bot);
    return (this.isHost && person?.id === this.me && !another && this.room.stage) || null;
  }

  get hasFreeSeat(): boolean {
    return this.room.seats.length < this.room.max_seats;
  }

  get seated(): MemberView[] {
    return this.room.seats.flatMap((id) => this.member(id) ?? []);
  }

  /** The seats that this phone plays in the game on the screen. */
  get mySeats(): number[] {
    return this.room.lineup.flatMap((player, index) => (this.plays(player) ? index + 1 : []));
  }

  plays(member: MemberView): boolean {
    return member.id === this.me || member.owner === this.me;
  }

  member(id: number | null): MemberView | undefined {
    return [...this.room.members, ...this.room.lineup].find((member) => member.id === id);
  }

  nameOf(id: number | null): string {
    return isolate(this.member(id)?.name ?? "");
  }

  nameAt(seat: number): string {
    return this.nameOf(this.room.lineup[seat - 1]?.id ?? null);
  }

  /** Whether the table accepted the command. If not, the user has been told why. */
  async send(command: CommandRequest): Promise<boolean> {
    return (await answerOrExplain(this.client, command)).type !== "refused";
  }
}

export async function answerOrExplain(
  client: TableClient,
  command: CommandRequest,
): Promise<Answer> {
  const answer = await client.send(command);
  if (answer.type === "refused") notify(t(`refusals.${answer.reason}`));
  return answer;
}
