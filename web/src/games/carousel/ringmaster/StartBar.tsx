import { ringmasterText } from "../../../locales/ringmaster";
import type { Prospects } from "../../../net/protocol.gen";
import { whyNoAnswer } from "../../../net/request";
import { useStudy } from "../../../net/useStudy";
import { Button } from "../../../ui/controls/Button";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { useConfirm } from "../../../ui/overlays/Confirmation";
import { plan } from "./plan";
import { startRide } from "./startRide";

const SETTLE_MS = 200;

function inWords({ winnable, seatings }: Prospects): string {
  const words = ringmasterText().prospects;
  if (winnable === 0) return words.none;
  return winnable === seatings ? words.all : words.some(winnable, seatings);
}

/** The solver's verdict on the set-up, fetched once the set-up has stopped changing. */
function useOutlook(): string {
  const { options, players } = plan.value;
  const { looks, pace, ...rules } = options;
  const question = JSON.stringify({ options: rules, players });
  const settled = useDelayed(question, SETTLE_MS);
  const { answer, refusal, fresh } = useStudy("carousel/prospects", JSON.parse(settled));
  const words = refusal ? whyNoAnswer(refusal) : answer && inWords(answer);
  return (fresh && settled === question && words) || ringmasterText().prospects.thinking;
}

export function StartBar({ keepTally }: { keepTally: boolean }) {
  const words = ringmasterText();
  const confirm = useConfirm();
  return (
    <div class="start-bar">
      <p role="status">{useOutlook()}</p>
      <Button kind="primary" onClick={() => startRide(keepTally, confirm)}>
        {plan.value.options.places ? words.start : words.drawCards}
      </Button>
    </div>
  );
}
