import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./Button.css";

interface ButtonProps {
  kind?: "primary" | "gold" | "teal" | "plain" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  busy?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({
  kind = "plain",
  icon,
  label,
  submit,
  busy,
  children,
  ...rest
}: ButtonProps) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button button-${kind}${label ? " button-icon" : ""}`}
      aria-label={label}
      aria-busy={busy}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
