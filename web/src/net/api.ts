import { profile } from "./profile";
import type { NewTable, Refused, Studies } from "./protocol.gen";
import { type Explain, request, whileOnThisPage } from "./request";

const SERVER_FAULTS: Refused["reason"][] = ["server-fault", "wrong-origin", "took-too-long"];

/** Whether the request itself was at fault, such as a bad link, and not the server. */
export function isBadRequest(refusal: Refused): boolean {
  return !SERVER_FAULTS.includes(refusal.reason);
}

export function study<Name extends keyof Studies>(
  name: Name,
  question: Studies[Name]["question"],
  explain?: Explain,
  wanted?: AbortSignal,
): Promise<Studies[Name]["answer"] | null> {
  return request(`api/studies/${name}`, question, { explain, wanted });
}

/** The new table's code. A try whose answer was lost leaves an empty table, which does no harm. */
export async function createTable(
  table: Omit<NewTable, "token">,
  wanted = whileOnThisPage(),
): Promise<string | null> {
  const body: NewTable = { ...table, token: profile.value.token };
  const created = await request<{ code: string }>("api/tables", body, { wanted });
  return created && !wanted.aborted ? created.code : null;
}
