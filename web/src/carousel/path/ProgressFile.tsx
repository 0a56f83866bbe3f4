import { useState } from "preact/hooks";
import { inBase64 } from "../../browser/files";
import { text } from "../../locales";
import { pathText } from "../../locales/path";
import { study } from "../../net/api";
import type { Refused } from "../../net/protocol.gen";
import { whyNoAnswer } from "../../net/request";
import { FilePicker } from "../../ui/FilePicker";
import { Icon } from "../../ui/Icon";
import { notify } from "../../ui/Notices";
import { type Trouble, TroubleNote } from "../../ui/Waiting";
import { children, PROGRESS_VERSION, savedStars } from "./progress";

function fileAddress(): string {
  const file = { format: "ringtable-path", version: PROGRESS_VERSION, children: children.value };
  return `data:application/json,${encodeURIComponent(`${JSON.stringify(file, null, 2)}\n`)}`;
}

function troubleOf(refusal: Refused): Trouble {
  const words = pathText().file;
  if (refusal?.reason === "malformed") return { words: words.malformed, detail: refusal.detail };
  return { words: String(refusal?.reason) === "newer-format" ? words.newer : whyNoAnswer(refusal) };
}

/** Saves everybody's stars to a file, and adds those of a file. */
export function ProgressFile() {
  const words = pathText().file;
  const [trouble, setTrouble] = useState<Trouble | null>(null);

  async function load(file: File) {
    setTrouble(null);
    const read = await inBase64(file);
    if (typeof read === "string") {
      return setTrouble({
        words: read === "tooLarge" ? words.tooLarge : text().replay.file.unreadable,
      });
    }
    const opened = await study("carousel/progress", read, (refusal) =>
      setTrouble(troubleOf(refusal)),
    );
    if (!opened) return;
    savedStars.merge({ children: opened.children, riding: "" });
    notify(words.loaded(opened.children.length), "news");
    if (opened.damaged) {
      setTrouble({ words: words.damaged(opened.damaged), detail: opened.first_damage });
    }
  }

  return (
    <div class="stack path-file">
      {trouble && <TroubleNote {...trouble} />}
      <div class="button-row">
        {children.value.length > 0 && (
          <a class="button" href={fileAddress()} download="ringtable-path.json">
            <Icon name="download" />
            {words.save}
          </a>
        )}
        <FilePicker onPick={load}>
          <span class="button">{words.load}</span>
        </FilePicker>
      </div>
      <small>{words.help}</small>
    </div>
  );
}
