import { text } from "../../../locales";
import type { Refused } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";

/** Why the server has refused a question, and the way on. */
export function AskAgain({ refusal, askAgain }: { refusal: Refused; askAgain: () => void }) {
  return (
    <>
      <p role="alert">{whyNoAnswer(refusal)}</p>
      <Button onClick={askAgain}>{text().box.tryAgain}</Button>
    </>
  );
}
