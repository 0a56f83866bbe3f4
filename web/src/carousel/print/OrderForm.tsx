import { useId } from "preact/hooks";
import { plain } from "../../browser/typed";
import { LANGUAGES } from "../../locales";
import { printText } from "../../locales/print";
import { Medallion } from "../../ui/art/Picture";
import { Button } from "../../ui/Button";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { TypedInput } from "../../ui/TypedInput";
import { MAX_EXERCISES, MAX_KIT_POSITIONS, MIN_KIT_POSITIONS } from "../limits";
import { drawSeed, type Order } from "./order";
import { PAPER_ART } from "./paperArt";

interface FormProps {
  order: Order;
  change: (changes: Partial<Order>) => void;
}

export function OrderForm({ order, change }: FormProps) {
  const words = printText();
  return (
    <>
      <Choice
        label={words.what}
        value={order.paper}
        choices={words.papers}
        help={words.about[order.paper]}
        picture={(paper) => <Medallion ground="#bfe9e2">{PAPER_ART[paper]()}</Medallion>}
        onChange={(paper) => change({ paper })}
      />
      {order.paper === "worksheet" && (
        <>
          <Stepper
            label={words.count}
            value={order.count}
            min={1}
            max={MAX_EXERCISES}
            onChange={(count) => change({ count })}
          />
          <SeedField order={order} change={change} />
          <Toggle
            label={words.key}
            help={words.keyHelp}
            value={order.key}
            onChange={(key) => change({ key })}
          />
        </>
      )}
      {order.paper === "kit" && (
        <Stepper
          label={words.positions}
          value={order.positions}
          min={MIN_KIT_POSITIONS}
          max={MAX_KIT_POSITIONS}
          onChange={(positions) => change({ positions })}
        />
      )}
      <Choice
        label={words.language}
        value={order.language}
        choices={LANGUAGES}
        onChange={(language) => change({ language })}
      />
    </>
  );
}

function readSeed(typed: string): string | null {
  return /^[-+]?\d{1,20}$/.test(plain(typed)) ? String(BigInt(plain(typed))) : null;
}

function SeedField({ order, change }: FormProps) {
  const words = printText();
  const id = useId();
  return (
    <div>
      <div class="field print-seed">
        <label for={id}>{words.seed}</label>
        <TypedInput
          id={id}
          value={order.seed}
          read={readSeed}
          complaint={words.badSeed}
          onChange={(seed) => change({ seed })}
        />
        <Button icon="replay" label={words.shuffle} onClick={() => change({ seed: drawSeed() })} />
      </div>
      <small>{words.seedHelp}</small>
    </div>
  );
}
