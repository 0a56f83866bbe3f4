import { exploreText } from "../../locales/explore";
import { blamesQuestion } from "../../net/api";
import type { Refused } from "../../net/protocol.gen";
import { whyNoAnswer } from "../../net/request";
import { Button } from "../../ui/Button";
import { type Trouble, TroubleNote } from "../../ui/Waiting";

export interface Asked {
  refusal?: Refused;
  fresh: boolean;
  askAgain: () => void;
}

const SAY_IT_ALL: Refused["reason"][] = ["adjacent", "bad-options"];

function troubleOf({ refusal, fresh }: Asked): Trouble | null {
  if (refusal === undefined || !fresh) return null;
  return blamesQuestion(refusal) && !SAY_IT_ALL.includes(refusal.reason)
    ? { words: exploreText().links.impossible, detail: refusal.detail }
    : { words: whyNoAnswer(refusal) };
}

/** In the place of an answer that has not come yet, or cannot come. */
export function NoAnswer({ asked }: { asked: Asked }) {
  const trouble = troubleOf(asked);
  if (!trouble) return <p role="status">{exploreText().solving}</p>;
  return (
    <>
      <TroubleNote {...trouble} />
      {asked.refusal && !blamesQuestion(asked.refusal) && (
        <Button onClick={asked.askAgain}>{exploreText().askAgain}</Button>
      )}
    </>
  );
}
