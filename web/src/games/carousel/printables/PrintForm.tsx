import { useId } from "preact/hooks";
import { normalized } from "../../../browser/typed";
import { LANGUAGES } from "../../../locales";
import { printText } from "../../../locales/print";
import { CirclePicture } from "../../../ui/art/Picture";
import { Button } from "../../../ui/controls/Button";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { TypedInput } from "../../../ui/controls/TypedInput";
import { MAX_EXERCISES, MAX_KIT_POSITIONS, MIN_KIT_POSITIONS } from "../limits";
import { PRINTABLE_ART } from "./printableArt";
import { drawSeed, type PrintOptions } from "./printOptions";

interface FormProps {
  options: PrintOptions;
  change: (changes: Partial<PrintOptions>) => void;
}

export function PrintForm({ options, change }: FormProps) {
  const words = printText();
  return (
    <>
      <Choice
        label={words.what}
        value={options.paper}
        choices={words.papers}
        help={words.about[options.paper]}
        picture={(paper) => (
          <CirclePicture ground="#bfe9e2">{PRINTABLE_ART[paper]()}</CirclePicture>
        )}
        onChange={(paper) => change({ paper })}
      />
      {options.paper === "worksheet" && (
        <>
          <Stepper
            label={words.count}
            value={options.count}
            min={1}
            max={MAX_EXERCISES}
            onChange={(count) => change({ count })}
          />
          <SeedField options={options} change={change} />
          <Toggle
            label={words.key}
            help={words.keyHelp}
            value={options.key}
            onChange={(key) => change({ key })}
          />
        </>
      )}
      {options.paper === "kit" && (
        <Stepper
          label={words.positions}
          value={options.positions}
          min={MIN_KIT_POSITIONS}
          max={MAX_KIT_POSITIONS}
          onChange={(positions) => change({ positions })}
        />
      )}
      <Choice
        label={words.language}
        value={options.language}
        choices={LANGUAGES}
        onChange={(language) => change({ language })}
      />
    </>
  );
}

function readSeed(typed: string): string | null {
  return /^[-+]?\d{1,20}$/.test(normalized(typed)) ? String(BigInt(normalized(typed))) : null;
}

function SeedField({ options, change }: FormProps) {
  const words = printText();
  const id = useId();
  return (
    <div>
      <div class="field print-seed">
        <label for={id}>{words.seed}</label>
        <TypedInput
          id={id}
          value={options.seed}
          read={readSeed}
          invalidMessage={words.badSeed}
          onChange={(seed) => change({ seed })}
        />
        <Button icon="replay" label={words.shuffle} onClick={() => change({ seed: drawSeed() })} />
      </div>
      <small>{words.seedHelp}</small>
    </div>
  );
}
