import { t } from "../../../locales";
import { study } from "../../../net/api";
import type { OpenedReplay, Refused } from "../../../net/protocol.gen";
import { inBase64 } from "../../../net/upload";
import type { Problem } from "../../../ui/page/LoadingPage";

const OWN_REASONS = ["malformed", "newer-format", "no-such-game", "still-running"] as const;

export function problemOf(refusal: Refused): Problem {
  const own = OWN_REASONS.find((reason) => reason === refusal.reason);
  const words = own ? t(`fringers.replay.refusals.${own}`) : t(`refusals.${refusal.reason}`);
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
    showProblem({ words: t(`fringers.replay.file.notRead.${read}`) });
    return null;
  }
  return study(
    "fringers/replay",
    { ...read, number },
    (refusal) => showProblem(problemOf(refusal)),
    wanted,
  );
}
