/**
 * A text field that commits its value before the next tap acts, even if the tap leaves the focus in
 * the field, as on iOS. While its text is invalid, such taps are blocked.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { notify } from "../overlays/Notices";

const ACTIONS = "button, a[href]";
const CONTROLS = `${ACTIONS}, summary, label, input:not([type=text])`;
/** Buttons in these change a value or leave the form, so invalid text does not block them. */
const NO_ACTIONS = ".field, .masthead, .sheet-close, [aria-pressed]";

interface TypedInputProps<T> {
  id: string;
  value: T;
  /** Returns null for invalid text. */
  read: (typed: string) => T | null;
  /** Says what may be typed. */
  invalidMessage: string;
  onChange: (value: T) => void;
}

export function TypedInput<T extends string | number>(props: TypedInputProps<T>) {
  const { id, value, read, invalidMessage, onChange } = props;
  const field = useRef<HTMLInputElement>(null);
  /** What has been typed and not committed yet. */
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);

  function showValue(): void {
    setTyped(null);
    setRefused(false);
  }

  /** Invalid text stays in the field, to be corrected. */
  function commit(): void {
    // Chrome also blurs a field that is being removed.
    if (typed === null || !field.current) return;
    const meant = read(typed);
    if (meant === null) {
      setRefused(true);
      notify(invalidMessage);
    } else {
      showValue();
      if (meant !== value) onChange(meant);
    }
  }

  useLayoutEffect(showValue, [value]);
  useLayoutEffect(() => {
    const input = field.current;
    if (typed === null || !input) return;
    if (input.matches(":disabled")) return showValue();
    return read(typed) === null ? blockActions(input, commit) : blurBeforeClicks(input);
  });

  return (
    <input
      ref={field}
      id={id}
      type="text"
      inputMode="numeric"
      value={typed ?? String(value)}
      aria-invalid={refused}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && commit()}
      onBlur={commit}
    />
  );
}

type Listeners = Record<
  string,
  [controls: string, react: (event: Event, control: Element) => void]
>;

/** Listens ahead of the controls near the field. Returns a function that stops this. */
function listenBeside(input: HTMLInputElement, listeners: Listeners): () => void {
  const listening = new AbortController();
  for (const [type, [controls, react]] of Object.entries(listeners)) {
    const listener = (event: Event) => {
      const control = event.target instanceof Element && event.target.closest(controls);
      if (control && control.closest("dialog") === input.closest("dialog")) react(event, control);
    };
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

/** A tap sends mouse events too, and the page is redrawn between `mouseup` and `click`. */
function blurBeforeClicks(input: HTMLInputElement): () => void {
  return listenBeside(input, {
    // A blur at this point would redraw the page under the finger, and the tap could miss.
    mousedown: [CONTROLS, (event) => event.preventDefault()],
    mouseup: [CONTROLS, () => input.blur()],
    // A disabled button gets no mouse events, and may be waiting for just this value.
    pointerup: ["button:disabled", () => input.blur()],
  });
}

function blockActions(input: HTMLInputElement, showProblem: () => void): () => void {
  function block(event: Event, control: Element): void {
    if (control.closest(NO_ACTIONS)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    showProblem();
    input.closest("details")?.toggleAttribute("open", true);
    input.focus();
  }
  return listenBeside(input, { click: [ACTIONS, block] });
}
