import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../display/Icon";
import { useBusy } from "../input/useBusy";
import "./Button.css";

interface ButtonProps {
  kind?: "primary" | "gold" | "teal" | "plain" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  /** For a command that was started elsewhere, as by a form. */
  busy?: boolean;
  /** If it returns a promise, the button is busy until that settles, and takes no more taps. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({
  kind = "plain",
  icon,
  label,
  submit,
  busy,
  onClick,
  children,
  ...rest
}: ButtonProps) {
  const [pending, run] = useBusy();
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button button-${kind}${label ? " button-icon" : ""}`}
      aria-label={label}
      aria-busy={busy || pending || undefined}
      onClick={() => onClick && !busy && run(onClick)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
