import type { ComponentChildren } from "preact";
import "./FilePicker.css";

interface Props {
  onPick: (file: File) => void;
  /** The visible content, which is also the input's label. */
  children: ComponentChildren;
}

/** The invisible input covers the children, so a file can be dropped on them too. */
export function FilePicker({ onPick, children }: Props) {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) onPick(file);
    // Otherwise the same file could not be picked again.
    input.value = "";
  }
  return (
    <label class="file-picker stack">
      {children}
      <input type="file" onChange={take} />
    </label>
  );
}
