import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../../../locales";
import { printText } from "../../../locales/print";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/display/Icon";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { PageHeader } from "../../../ui/page/PageHeader";
import { type Drawn, Preview } from "./Preview";
import { PrintForm } from "./PrintForm";
import { addressOf, drawSeed, type PrintOptions } from "./printOptions";
import { savedPrintOptions } from "./savedPrintOptions";
import "./PrintablesPage.css";

/** Tapping a stepper five times asks for one document, not five. */
const SETTLE_MS = 250;

export default function PrintablesPage() {
  const words = printText();
  const [firstSeed] = useState(drawSeed);
  const saved = savedPrintOptions.value;
  const seed = saved.seed ?? firstSeed;
  const options: PrintOptions = { ...saved, seed, language: saved.language ?? language() };
  const address = addressOf(options);
  const settled = useDelayed(address, SETTLE_MS);
  /** The document to print once it has loaded, if Print was tapped too early. */
  const [tapped, setTapped] = useState<{ address: string; waits: boolean }>();
  const previewed = tapped?.address === address ? address : settled;
  const waitsToPrint = tapped?.address === address && tapped.waits;
  const [retries, setRetries] = useState(0);
  const [lastDrawn, setDrawn] = useState<Drawn | null>(null);
  const drawn = lastDrawn?.address === address ? lastDrawn : null;

  const change = (changes: Partial<PrintOptions>) => savedPrintOptions.change({ seed, ...changes });
  /** Saves the seed, so that a reload shows the same sheet. */
  const keepSeed = () => change({});
  const retry = () => setRetries(retries + 1);

  function print() {
    keepSeed();
    // Prints during the tap if possible, because Safari otherwise asks for permission.
    if (drawn?.pages) return drawn.print();
    if (drawn) {
      setDrawn(null);
      retry();
    }
    setTapped({ address, waits: true });
  }

  useLayoutEffect(() => {
    if (!tapped?.waits || (waitsToPrint && !drawn)) return;
    setTapped({ ...tapped, waits: false });
    if (waitsToPrint && drawn?.pages) drawn.print();
  });

  return (
    <div class="page print-shop">
      <PageHeader title={words.title} back="" />
      <main>
        <div class="panel stack">
          <PrintForm options={options} change={change} />
          <Button kind="primary" busy={waitsToPrint} onClick={print}>
            {words.print}
          </Button>
          <div class="button-row">
            <a
              class="button"
              href={address}
              download={`ringtable-${options.paper}.html`}
              onClick={keepSeed}
            >
              <Icon name="download" />
              {words.save}
            </a>
            <a class="button" href={address} target="_blank" rel="noopener" onClick={keepSeed}>
              <Icon name="expand" />
              {words.open}
            </a>
          </div>
        </div>
        <div class="panel stack">
          <p role="status" class="print-status">
            {drawn ? (drawn.pages ? words.pages(drawn.pages) : words.notDrawn) : words.drawing}
          </p>
          {drawn?.pages === 0 && <Button onClick={retry}>{words.again}</Button>}
          <Preview key={`${retries} ${previewed}`} address={previewed} onDrawn={setDrawn} />
        </div>
      </main>
    </div>
  );
}
