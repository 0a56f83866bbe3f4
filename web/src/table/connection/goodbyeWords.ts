import { t } from "../../locales";
import type { Goodbye } from "../../net/protocol.gen";

export function goodbyeWords(reason: Goodbye["reason"]): string {
  switch (reason) {
    case "no-such-table":
    case "wrong-protocol":
    case "bad-hello":
    case "not-stored":
      return t(`connection.goodbye.${reason}`);
    default:
      return t(`refusals.${reason}`);
  }
}
