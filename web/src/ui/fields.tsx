import { useId } from "preact/hooks";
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

export function Choice<T extends string>(props: FieldProps<T> & { choices: Record<T, string> }) {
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

export function Stepper(props: FieldProps<number> & { min: number; max: number }) {
  const { label, value, min, max, onChange } = props;
  const id = useId();

  function accept(input: HTMLInputElement) {
    const typed = input.value.normalize("NFKC").trim();
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) {
      onChange(Number(typed));
    } else {
      notify(text().notANumber(min, max));
      input.value = String(value);
    }
  }

  return (
    <div class="field stepper">
      <label for={id}>{label}</label>
      <Button
        icon="minus"
        label={text().less(label)}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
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
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
