import { text } from "../locales";
import { notify } from "../ui/Notices";
import { urlOf } from "./address";
import { profile } from "./profile";
import type { NewTable, Refused } from "./protocol.gen";

/** The new table's code. If there is none, the user has been told why. */
export async function createTable(table: Omit<NewTable, "token">): Promise<string | null> {
  const wish: NewTable = { ...table, token: profile.value.token };
  try {
    const response = await fetch(urlOf("api/tables"), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wish),
    });
    const answer: { code: string } | Refused = await response.json();
    if ("code" in answer) return answer.code;
    notify(text().refusals[answer.reason]);
  } catch {
    notify(text().connection.unreachable);
  }
  return null;
}
