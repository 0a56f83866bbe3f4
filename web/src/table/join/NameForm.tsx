import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { MAX_NAME_LENGTH } from "../../net/constants.gen";
import { profile } from "../../net/profile";
import { Button } from "../../ui/controls/Button";
import { useBusy } from "../../ui/input/useBusy";

interface NameFormProps {
  action: string;
  label?: string;
  /** What the field holds at first. */
  initial?: string;
  /** Whether this is the name of the phone's owner, to be offered again next time. */
  remember?: boolean;
  maxLength?: number;
  onSubmit: (name: string) => Promise<unknown>;
  /** More fields. */
  children?: ComponentChildren;
}

interface NameFieldProps {
  label: string;
  value: string;
  maxLength?: number;
  onInput: (name: string) => void;
}

export function NameField({ label, value, maxLength = MAX_NAME_LENGTH, onInput }: NameFieldProps) {
  return (
    <label>
      {label}
      <input
        type="text"
        dir="auto"
        value={value}
        maxLength={maxLength}
        onInput={(event) => onInput(event.currentTarget.value)}
        autocomplete="off"
        enterkeyhint="go"
      />
    </label>
  );
}

export function NameForm({
  action,
  label = t("join.name"),
  initial = "",
  remember,
  maxLength,
  onSubmit,
  children,
}: NameFormProps) {
  const [name, setName] = useState(remember ? profile.peek().name : initial);
  const [busy, run] = useBusy();

  function submit(event: Event) {
    event.preventDefault();
    if (remember && name.trim()) profile.change({ name });
    run(() => onSubmit(name));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <NameField label={label} value={name} maxLength={maxLength} onInput={setName} />
      {children}
      <Button kind="primary" submit busy={busy}>
        {action}
      </Button>
    </form>
  );
}
