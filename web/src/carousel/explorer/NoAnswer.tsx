import { text } from "../../locales";
import { exploreText } from "../../locales/explore";
import type { Refused } from "../../net/protocol.gen";
import { Button } from "../../ui/Button";
import { type Trouble, TroubleNote } from "../../ui/Waiting";

interface Asked {
  refusal?: Refused | null;
  askAgain: () => void;
}

const PASSING: Refused["reason"][] = ["busy", "too-fast", "server-fault"];
const SAY_IT_ALL = [...PASSING, "adjacent", "bad-options", "took-too-long", "wrong-origin"];

function troubleOf({ refusal }: Asked): Trouble | null {
  if (refusal === undefined) return null;
  if (refusal === null) return { words: text().connection.unreachable };
  const { reason, detail } = refusal;
  if (SAY_IT_ALL.includes(reason)) return { words: text().refusals[reason] };
  return { words: exploreText().links.impossible, detail };
}

/** In the place of an answer that has not come yet, or cannot come. */
export function NoAnswer({ asked }: { asked: Asked }) {
  const trouble = troubleOf(asked);
  if (!trouble) return <p role="status">{exploreText().solving}</p>;
  return (
    <>
      <TroubleNote {...trouble} />
      {(!asked.refusal || PASSING.includes(asked.refusal.reason)) && (
        <Button onClick={asked.askAgain}>{exploreText().askAgain}</Button>
      )}
    </>
  );
}
