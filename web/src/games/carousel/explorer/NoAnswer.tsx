import { t } from "../../../locales";
import { isBadRequest } from "../../../net/api";
import type { Refused } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import { type Problem, ProblemNote } from "../../../ui/page/LoadingPage";

export interface Asked {
  refusal?: Refused;
  fresh: boolean;
  askAgain: () => void;
}

const SAY_IT_ALL: Refused["reason"][] = ["adjacent", "bad-options"];

function problemOf({ refusal, fresh }: Asked): Problem | null {
  if (refusal === undefined || !fresh) return null;
  return isBadRequest(refusal) && !SAY_IT_ALL.includes(refusal.reason)
    ? { words: t("carousel.links.impossible"), detail: refusal.detail }
    : { words: whyNoAnswer(refusal) };
}

/** Shown while a study's answer is loading, or when it was refused. */
export function NoAnswer({ asked }: { asked: Asked }) {
  const problem = problemOf(asked);
  if (!problem) return <p role="status">{t("carousel.explorer.solving")}</p>;
  return (
    <>
      <ProblemNote {...problem} />
      {asked.refusal && !isBadRequest(asked.refusal) && (
        <Button onClick={asked.askAgain}>{t("common.tryAgain")}</Button>
      )}
    </>
  );
}

export function NoAnswerPanel({ asked }: { asked: Asked }) {
  return (
    <div class="panel stack narrow">
      <NoAnswer asked={asked} />
    </div>
  );
}
