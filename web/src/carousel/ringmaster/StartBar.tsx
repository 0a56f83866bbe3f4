import { useEffect, useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { ringmasterText } from "../../locales/ringmaster";
import { study } from "../../net/api";
import type { Prospects, Refused } from "../../net/protocol.gen";
import { type Explain, whyNoAnswer } from "../../net/request";
import { Button } from "../../ui/Button";
import { plan } from "./plan";
import { startRide } from "./startRide";

const SETTLE_MS = 200;

type Outlook = Prospects | { refusal: Refused };

function askProspects(explain?: Explain): Promise<Prospects | null> {
  const { options, players } = plan.peek();
  return study("carousel/prospects", { options, players }, explain);
}

function inWords(outlook: Outlook | undefined): string {
  const words = ringmasterText().prospects;
  if (!outlook) return words.thinking;
  if ("refusal" in outlook) return whyNoAnswer(outlook.refusal);
  const { winnable, seatings } = outlook;
  if (winnable === 0) return words.none;
  return winnable === seatings ? words.all : words.some(winnable, seatings);
}

/** What the solver makes of the set-up, and the button that starts it. */
export function StartBar({ keepTally }: { keepTally: boolean }) {
  const words = ringmasterText();
  const { options, players } = plan.value;
  const [outlook, setOutlook] = useState<Outlook>();
  const [starting, setStarting] = useState(false);

  useEffect(() => {
    let current = true;
    const show = (answer: Outlook | null) => current && answer && setOutlook(answer);
    const timer = setTimeout(
      () => askProspects((refusal) => show({ refusal })).then(show),
      SETTLE_MS,
    );
    setOutlook(undefined);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify({ ...options, looks: null, pace: null }), players]);

  async function start() {
    setStarting(true);
    // Asked first, so that a set-up that cannot be ridden does not end the ride before it.
    const code = (await askProspects()) && (await startRide(plan.peek(), keepTally));
    setStarting(false);
    if (code) goTo(`t/${code}/ringmaster`);
  }

  return (
    <div class="start-bar">
      <p role="status">{inWords(outlook)}</p>
      <Button kind="primary" disabled={starting} onClick={start}>
        {options.places ? words.start : words.drawCards}
      </Button>
    </div>
  );
}
