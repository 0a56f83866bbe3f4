import { urlOf } from "../browser/address";
import { reloadIfOutdated } from "../browser/upgrade";
import { text } from "../locales";
import { notify } from "../ui/Notices";
import { profile } from "./profile";
import type { NewTable, Refused, Studies } from "./protocol.gen";

/** A network that has gone silent would keep a request waiting for minutes. */
const PATIENCE_MS = 15_000;
const PATIENCE_WITH_A_SEARCH_MS = 60_000;

/** Tells the user why there is no answer. Null stands for a server that cannot be reached. */
export type Explain = (refusal: Refused | null) => void;

export function whyNoAnswer(refusal: Refused | null): string {
  return refusal ? text().refusals[refusal.reason] : text().connection.unreachable;
}

const PASSING: Refused["reason"][] = ["busy", "too-fast", "server-fault"];

/** Whether the same question may well be answered a little later. */
export function mayPass(refusal: Refused | null): boolean {
  return !refusal || PASSING.includes(refusal.reason);
}

/** Whether the fault lies in what was asked, such as a link, and not in the server or the way there. */
export function blamesQuestion(refusal: Refused | null): refusal is Refused {
  return (
    !mayPass(refusal) && refusal?.reason !== "wrong-origin" && refusal?.reason !== "took-too-long"
  );
}

const explainInNotice: Explain = (refusal) => notify(whyNoAnswer(refusal));

export function serverAnswers(): Promise<boolean> {
  return fetch(urlOf("healthz")).then(
    (response) => response.ok,
    () => false,
  );
}

/** Posts `body`, or gets if there is none. Null once `explain` has said why there is no answer. */
export async function request<T>(
  path: string,
  body?: object,
  explain = explainInNotice,
  patience = PATIENCE_MS,
): Promise<T | null> {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  try {
    const response = await fetch(urlOf(path), {
      ...(body && { ...post, body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(patience),
    });
    if (!response.ok) reloadIfOutdated();
    const answer = await response.json();
    if (response.ok) return answer;
    explain(answer);
  } catch {
    explain(null);
  }
  return null;
}

export function study<Name extends keyof Studies>(
  name: Name,
  question: Studies[Name]["question"],
  explain?: Explain,
): Promise<Studies[Name]["answer"] | null> {
  return request(`api/studies/${name}`, question, explain, PATIENCE_WITH_A_SEARCH_MS);
}

/** The new table's code. */
export async function createTable(table: Omit<NewTable, "token">): Promise<string | null> {
  const wish: NewTable = { ...table, token: profile.value.token };
  return (await request<{ code: string }>("api/tables", wish))?.code ?? null;
}
