import { text } from "../../locales";
import { study } from "../../net/api";
import type { OpenedReplay, Refused } from "../../net/protocol.gen";
import type { Trouble } from "../../ui/Waiting";

/** The server refuses more, but only after it has all been sent. */
const MAX_FILE_BYTES = 1_000_000;

export function troubleOf(refusal: Refused | null): Trouble {
  if (!refusal) return { words: text().connection.unreachable };
  const known: Record<string, string> = text().replay.refusals;
  const words = known[refusal.reason] ?? text().refusals[refusal.reason];
  return { words, detail: refusal.reason === "malformed" ? refusal.detail : undefined };
}

/** As bytes, because the server forgives more encodings than a browser does. */
async function inBase64(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Opens one of a file's deals. Null once `complain` has been told why not. */
export async function openReplay(
  file: Blob,
  number: number,
  complain: (trouble: Trouble) => void,
): Promise<OpenedReplay | null> {
  const words = text().replay.file;
  const tooLarge = file.size > MAX_FILE_BYTES;
  const content = tooLarge ? null : await inBase64(file).catch(() => null);
  if (content === null) {
    complain({ words: tooLarge ? words.tooLarge : words.unreadable });
    return null;
  }
  return study("fringers/replay", { content, number }, (refusal) => complain(troubleOf(refusal)));
}
