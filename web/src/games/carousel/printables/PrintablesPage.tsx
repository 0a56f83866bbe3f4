import { useLayoutEffect, useState } from "preact/hooks";
import { urlOf } from "../../../browser/address";
import { download } from "../../../browser/download";
import { language, t } from "../../../locales";
import { DEVICE, DEVICE_IF_NEEDED } from "../../../net/deviceStandIn";
import { request } from "../../../net/request";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/display/Icon";
import { useDelayed } from "../../../ui/hooks/useDelayed";
import { PageHeader } from "../../../ui/page/PageHeader";
import { type Drawn, Preview } from "./Preview";
import { PrintForm } from "./PrintForm";
import { drawSeed, type PrintOptions, paperAddress } from "./printOptions";
import { savedPrintOptions } from "./savedPrintOptions";
import "./PrintablesPage.css";

/** Tapping a stepper five times asks for one document, not five. */
const SETTLE_MS = 250;

export default function PrintablesPage() {
  const [firstSeed] = useState(drawSeed);
  const saved = savedPrintOptions.value;
  const seed = saved.seed ?? firstSeed;
  const options: PrintOptions = { ...saved, seed, language: saved.language ?? language() };
  const address = paperAddress(options);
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

  const fileName = `ringtable-${options.paper}.html`;

  async function save(event: Event) {
    keepSeed();
    if (!DEVICE_IF_NEEDED.isPreferred()) return;
    event.preventDefault();
    const html = await request<string>(address, undefined, { standIn: DEVICE });
    if (html) download(fileName, html, "text/html");
  }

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
      <PageHeader title={t("carousel.pages.print")} back="" />
      <main>
        <div class="panel stack">
          <PrintForm options={options} change={change} />
          <Button kind="primary" busy={waitsToPrint} onClick={print}>
            {t("carousel.printables.print")}
          </Button>
          <div class="button-row">
            <a class="button" href={urlOf(address).href} download={fileName} onClick={save}>
              <Icon name="download" />
              {t("carousel.printables.save")}
            </a>
            <a
              class="button"
              href={urlOf(address).href}
              target="_blank"
              rel="noopener"
              onClick={keepSeed}
            >
              <Icon name="expand" />
              {t("carousel.printables.open")}
            </a>
          </div>
        </div>
        <div class="panel stack">
          <p role="status" class="print-status">
            {drawn
              ? drawn.pages
                ? t("carousel.printables.pages", { pages: drawn.pages })
                : t("carousel.printables.notDrawn")
              : t("carousel.printables.drawing")}
          </p>
          {drawn?.pages === 0 && <Button onClick={retry}>{t("common.tryAgain")}</Button>}
          <Preview key={`${retries} ${previewed}`} address={previewed} onDrawn={setDrawn} />
        </div>
      </main>
    </div>
  );
}
