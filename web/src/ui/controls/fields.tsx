import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { wholeNumber } from "../../browser/typed";
import { t } from "../../locales";
import { Button } from "./Button";
import { TypedInput } from "./TypedInput";
import "./fields.css";

interface FieldProps<T> {
  label: string;
  value: T;
  help?: string;
  onChange: (value: T) => void;
}

interface ChoiceProps<T extends string> extends FieldProps<T> {
  choices: Record<T, string>;
  /** Drawn above each choice's words. */
  picture?: (choice: T) => ComponentChildren;
}

export function Choice<T extends string>(props: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      <div>
        {(Object.keys(props.choices) as T[]).map((choice) => (
          <label key={choice} data-choice={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === props.value}
              onChange={() => props.onChange(choice)}
            />
            {props.picture?.(choice)}
            {props.choices[choice]}
          </label>
        ))}
      </div>
      {props.help && <small>{props.help}</small>}
    </fieldset>
  );
}

export function Toggle({ label, value, help, onChange }: FieldProps<boolean>) {
  return (
    <label class="field">
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input type="checkbox" class="toggle" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}

export function Stepper(props: FieldProps<number> & { min: number; max: number; step?: number }) {
  const { label, value, min, max, step = 1, onChange } = props;
  const id = useId();

  function read(typed: string): number | null {
    const number = wholeNumber(typed);
    return number >= min && number <= max ? number : null;
  }

  return (
    <div class="field stepper">
      <label for={id}>{label}</label>
      <Button
        icon="minus"
        label={t("common.less", { what: label })}
        disabled={value <= min}
        onClick={() => void onChange(Math.max(min, value - step))}
      />
      <TypedInput
        id={id}
        value={value}
        read={read}
        invalidMessage={t("common.labelled", {
          label,
          value: t("common.notANumber", { min, max }),
        })}
        onChange={onChange}
      />
      <Button
        icon="plus"
        label={t("common.more", { what: label })}
        disabled={value >= max}
        onClick={() => void onChange(Math.min(max, value + step))}
      />
    </div>
  );
}
