import { t } from "../../../locales";
import type { Refused } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";

/** Shows why the server has refused a request, with a button to retry. */
export function AskAgain({ refusal, askAgain }: { refusal: Refused; askAgain: () => void }) {
  return (
    <>
      <p role="alert">{whyNoAnswer(refusal)}</p>
      <Button onClick={askAgain}>{t("common.tryAgain")}</Button>
    </>
  );
}
