import { text } from "../../../locales";
import { study } from "../../../net/api";
import type { OpenedReplay, Refused } from "../../../net/protocol.gen";
import { inBase64 } from "../../../net/upload";
import type { Problem } from "../../../ui/page/LoadingPage";

export function problemOf(refusal: Refused): Problem {
  const known: Record<string, string> = text().replay.refusals;
  const words = known[refusal.reason] ?? text().refusals[refusal.reason];
  return { words, detail: refusal.reason === "malformed" ? refusal.detail : undefined };
}

/** Opens one of a file's deals. On failure it calls `showProblem` and returns null. */
export async function openReplay(
  file: Blob,
  number: number,
  showProblem: (problem: Problem) => void,
  wanted?: AbortSignal,
): Promise<OpenedReplay | null> {
  const read = await inBase64(file);
  if (typeof read === "string") {
    showProblem({ words: text().replay.file[read] });
    return null;
  }
  return study(
    "fringers/replay",
    { ...read, number },
    (refusal) => showProblem(problemOf(refusal)),
    wanted,
  );
}
