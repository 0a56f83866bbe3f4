import { t } from "../locales";
import { isolate } from "../locales/format";
import { profile } from "../net/profile";
import type { GatheringState, Refused } from "../net/protocol.gen";
import { request, whyNoAnswer } from "../net/request";
import { notify } from "../ui/overlays/Notices";
import type { GatheringAnswer, GatheringClient, GatheringRequest } from "./GatheringClient";
import type { LoadedGame } from "./game";

export const LEADER = 0;

/** One state of a gathering, from this device's point of view. */
export class Gathering {
  readonly view;
  readonly device;
  readonly screen;
  readonly board;

  constructor(
    readonly client: GatheringClient,
    state: Required<GatheringState>,
    readonly loaded: LoadedGame,
  ) {
    this.view = state.gathering;
    this.device = state.device;
    this.screen = state.screen;
    this.board = state.board;
  }

  get code(): string {
    return this.client.code;
  }

  get title(): string {
    const name = isolate(this.view.name);
    return this.view.party ? t("gathering.party.title", { name }) : name;
  }

  /** The server's answer. If it is a refusal, the user has been told why. */
  async ask(command: GatheringRequest): Promise<GatheringAnswer> {
    const answer = await this.client.send(command);
    if (answer.type === "refused") notify(refusalWords(answer));
    return answer;
  }

  async send(command: GatheringRequest): Promise<boolean> {
    return (await this.ask(command)).type !== "refused";
  }
}

/** Some of the usual words speak of a table. */
export function refusalWords(refusal: Refused): string {
  const { reason } = refusal;
  return reason === "locked" || reason === "not-a-member" || reason === "no-such-member"
    ? t(`gathering.refusals.${reason}`)
    : whyNoAnswer(refusal);
}

/** A request that only the leader may make. */
export function leaderRequest<T>(
  path: string,
  { method = "GET", explain }: { method?: string; explain?: (refusal: Refused) => void } = {},
): Promise<T | null> {
  const headers = { Authorization: `Bearer ${profile.value.token}` };
  return request<T>(path, undefined, { explain, init: { method, headers } });
}
