import { text } from "../../locales";
import { Cover } from "../art/Cover";
import "./FilePicker.css";

/** The input lies unseen over the whole picture, so a file can be dropped on it too. */
export function FilePicker({ onPick }: { onPick: (file: File) => void }) {
  const words = text().replay.file;
  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) onPick(file);
    // Or the same file, once mended, could not be picked again.
    input.value = "";
  }
  return (
    <label class="file-picker stack">
      <Cover />
      <span class="button button-primary">{words.choose}</span>
      <input type="file" onChange={take} />
    </label>
  );
}
