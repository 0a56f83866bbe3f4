import { signal } from "@preact/signals";
import { download, inBase64 } from "../browser/files";
import { loadLanguage, text } from "../locales";
import { study } from "../net/api";
import type { Refused } from "../net/protocol.gen";
import { whyNoAnswer } from "../net/request";
import { Button } from "../ui/Button";
import { FilePicker } from "../ui/FilePicker";
import { notify } from "../ui/Notices";
import { Sheet } from "../ui/Sheet";
import { useBusy } from "../ui/useBusy";
import { type Trouble, TroubleNote } from "../ui/Waiting";
import { ITEMS } from "./items";
import { addItems, progressFile } from "./transfer";
import "./ProgressFile.css";

/** Not the picker's own state: loading a file can replace the screen that the picker was on. */
const troubles = signal<Trouble[]>([]);

function troubleOf(refusal: Refused): Trouble {
  const words = text().progress;
  if (refusal.reason === "malformed") return { words: words.malformed, detail: refusal.detail };
  return { words: String(refusal.reason) === "newer-format" ? words.newer : whyNoAnswer(refusal) };
}

async function load(file: File): Promise<void> {
  const complain = (...found: Trouble[]) => {
    troubles.value = found;
  };
  const read = await inBase64(file);
  if (typeof read === "string") return complain({ words: text().progress[read] });
  const opened = await study("browser/progress", read, (refusal) => complain(troubleOf(refusal)));
  if (!opened) return;
  const { damaged, newer } = addItems(ITEMS, opened.items);
  await loadLanguage();
  const words = text().progress;
  const found = [
    opened.damaged > 0 && { words: words.starsLeft(opened.damaged), detail: opened.first_damage },
    damaged.length > 0 && { words: words.damagedLeft, detail: damaged.join(", ") },
    newer.length > 0 && { words: words.newerLeft, detail: newer.join(", ") },
  ].filter((trouble) => !!trouble);
  if (found.length > 0) complain(...found);
  else notify(words.loaded, "news");
}

/** Saves all that this browser keeps to one file, and adds what is in one. */
export function ProgressFile() {
  const words = text().progress;
  const [busy, run] = useBusy();
  return (
    <div class="stack progress-file">
      <div class="button-row">
        <Button
          icon="download"
          onClick={() => download("ringtable-progress.json", progressFile(ITEMS))}
        >
          {words.save}
        </Button>
        <FilePicker onPick={(file) => run(() => load(file))}>
          <span class="button" aria-busy={busy}>
            {words.load}
          </span>
        </FilePicker>
      </div>
      <small>{words.help}</small>
    </div>
  );
}

/** What went wrong with a file. Drawn once, above every page. */
export function ProgressTroubles() {
  if (troubles.value.length === 0) return null;
  const close = () => {
    troubles.value = [];
  };
  return (
    <Sheet title={text().progress.title} onClose={close}>
      {troubles.value.map((trouble) => (
        <TroubleNote key={trouble.words} {...trouble} />
      ))}
    </Sheet>
  );
}
