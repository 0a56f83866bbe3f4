import { useRef, useState } from "preact/hooks";
import { language, text } from "../../locales";
import { printText } from "../../locales/print";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Masthead } from "../../ui/Masthead";
import { useDelayed } from "../../ui/useDelayed";
import { OrderForm } from "./OrderForm";
import { addressOf, drawSeed, type Order } from "./order";
import { Preview } from "./Preview";
import "./PrintShop.css";

/** Tapping a stepper five times asks for one document, not five. */
const SETTLE_MS = 250;

export function PrintShop() {
  const words = printText();
  const [seed] = useState(drawSeed);
  const [chosen, setChosen] = useState<Partial<Order>>({});
  const defaults = { count: 8, seed, key: true, positions: 6, language: language() };
  const order: Order = { paper: "worksheet", ...defaults, ...chosen };
  const address = addressOf(order);
  const previewed = useDelayed(address, SETTLE_MS);
  const frame = useRef<HTMLIFrameElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [loaded, setLoaded] = useState<{ frame: Element | null; pages: number }>();
  const isCurrent = loaded?.frame === frame.current && frame.current?.src === address;
  const pages = isCurrent ? loaded?.pages : undefined;

  function retry() {
    setLoaded(undefined);
    setAttempt(attempt + 1);
  }

  return (
    <div class="page print-shop">
      <Masthead title={words.title} back="" />
      <main>
        <div class="panel stack">
          <OrderForm order={order} change={(changes) => setChosen({ ...chosen, ...changes })} />
          <Button
            kind="primary"
            disabled={!pages}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            {words.print}
          </Button>
          <div class="button-row">
            <a class="button" href={address} download={`ringtable-${order.paper}.html`}>
              <Icon name="download" />
              {words.save}
            </a>
            <a class="button" href={address} target="_blank" rel="noopener">
              <Icon name="expand" />
              {words.open}
            </a>
          </div>
        </div>
        <div class="panel stack">
          <p role="status" class="print-status">
            {pages === undefined && words.drawing}
            {pages === 0 && text().connection.unreachable}
            {!!pages && words.pages(pages)}
          </p>
          {pages === 0 && <Button onClick={retry}>{words.again}</Button>}
          <Preview
            key={attempt}
            address={previewed}
            frame={frame}
            onLoad={(pages) => setLoaded({ frame: frame.current, pages })}
          />
        </div>
      </main>
    </div>
  );
}
