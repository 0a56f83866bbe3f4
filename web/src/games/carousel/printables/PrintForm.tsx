import { useId } from "preact/hooks";
import { normalized } from "../../../browser/typed";
import { t } from "../../../locales";
import { CirclePicture } from "../../../ui/art/Picture";
import { Button } from "../../../ui/controls/Button";
import { Choice, Stepper, Toggle } from "../../../ui/controls/fields";
import { TypedInput } from "../../../ui/controls/TypedInput";
import { LanguageChoice } from "../../../ui/settings/LanguageChoice";
import { MAX_EXERCISES, MAX_KIT_POSITIONS, MIN_KIT_POSITIONS } from "../constants.gen";
import { PRINTABLE_ART } from "./printableArt";
import { drawSeed, type PrintOptions } from "./printOptions";

interface FormProps {
  options: PrintOptions;
  change: (changes: Partial<PrintOptions>) => void;
}

export function PrintForm({ options, change }: FormProps) {
  return (
    <>
      <Choice
        label={t("carousel.printables.what")}
        value={options.paper}
        choices={{
          worksheet: t("carousel.printables.papers.worksheet"),
          kit: t("carousel.printables.papers.kit"),
          guide: t("carousel.printables.papers.guide"),
        }}
        help={t(`carousel.printables.about.${options.paper}`)}
        picture={(paper) => (
          <CirclePicture ground="#bfe9e2">{PRINTABLE_ART[paper]()}</CirclePicture>
        )}
        onChange={(paper) => change({ paper })}
      />
      {options.paper === "worksheet" && (
        <>
          <Stepper
            label={t("carousel.printables.count")}
            value={options.count}
            min={1}
            max={MAX_EXERCISES}
            onChange={(count) => change({ count })}
          />
          <SeedField options={options} change={change} />
          <Toggle
            label={t("carousel.printables.key")}
            help={t("carousel.printables.keyHelp")}
            value={options.key}
            onChange={(key) => change({ key })}
          />
        </>
      )}
      {options.paper === "kit" && (
        <Stepper
          label={t("carousel.options.positions")}
          value={options.positions}
          min={MIN_KIT_POSITIONS}
          max={MAX_KIT_POSITIONS}
          onChange={(positions) => change({ positions })}
        />
      )}
      <LanguageChoice
        label={t("carousel.printables.language")}
        value={options.language}
        onChange={(language) => change({ language })}
      />
    </>
  );
}

function readSeed(typed: string): string | null {
  return /^[-+]?\d{1,20}$/.test(normalized(typed)) ? String(BigInt(normalized(typed))) : null;
}

function SeedField({ options, change }: FormProps) {
  const id = useId();
  return (
    <div>
      <div class="field print-seed">
        <label for={id}>{t("carousel.printables.seed")}</label>
        <TypedInput
          id={id}
          value={options.seed}
          read={readSeed}
          invalidMessage={t("carousel.printables.badSeed")}
          onChange={(seed) => change({ seed })}
        />
        <Button
          icon="replay"
          label={t("carousel.printables.shuffle")}
          onClick={() => change({ seed: drawSeed() })}
        />
      </div>
      <small>{t("carousel.printables.seedHelp")}</small>
    </div>
  );
}
