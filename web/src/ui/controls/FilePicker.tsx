import type { ComponentChildren } from "preact";
import "./FilePicker.css";

interface Props {
  onPick: (file: File) => void;
  /** What it looks like, and its name. */
  children: ComponentChildren;
}

/** The input lies unseen over the whole picture, so a file can be dropped on it too. */
export function FilePicker({ onPick, children }: Props) {
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) onPick(file);
    // Or the same file, once mended, could not be picked again.
    input.value = "";
  }
  return (
    <label class="file-picker stack">
      {children}
      <input type="file" onChange={take} />
    </label>
  );
}
