import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { wholeNumber } from "../browser/typed";
import { text } from "../locales";
import { Button } from "./Button";
import { notify } from "./Notices";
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

/** Shows what a field was read as. If it was not, the text stays there, marked, to be mended. */
export function settle(input: HTMLInputElement, read: string | null, complaint: string): void {
  input.setAttribute("aria-invalid", String(read === null));
  if (read === null) notify(complaint);
  else input.value = read;
}

export function Stepper(props: FieldProps<number> & { min: number; max: number; step?: number }) {
  const { label, value, min, max, step = 1, onChange } = props;
  const id = useId();

  function accept(input: HTMLInputElement) {
    const number = wholeNumber(input.value);
    const valid = number >= min && number <= max;
    settle(input, valid ? String(number) : null, `${label}: ${text().notANumber(min, max)}`);
    if (valid) onChange(number);
  }

  return (
    <div class="field stepper">
      <label for={id}>{label}</label>
      <Button
        icon="minus"
        label={text().less(label)}
        disabled={value <= min}
        onClick={() => void onChange(Math.max(min, value - step))}
      />
      {/* Uncontrolled, so that news from the table does not wipe a number that is half typed. */}
      <input
        key={value}
        id={id}
        type="text"
        inputMode="numeric"
        defaultValue={String(value)}
        onChange={(event) => accept(event.currentTarget)}
      />
      <Button
        icon="plus"
        label={text().more(label)}
        disabled={value >= max}
        onClick={() => void onChange(Math.min(max, value + step))}
      />
    </div>
  );
}
