import { useRef } from "preact/hooks";
import { t } from "../../locales";
import { notify } from "../overlays/Notices";
import { Button } from "./Button";
import "./ShareText.css";

/** Text to pass on. Plain HTTP has no share sheet or clipboard, so it is shown and selectable. */
export function ShareText({ label, words }: { label: string; words: string }) {
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy() {
    field.current?.select();
    const copied = await navigator.clipboard?.writeText(words).then(
      () => true,
      () => false,
    );
    notify(
      copied || document.execCommand("copy") ? t("share.copied") : t("share.copyByHand"),
      "news",
    );
  }

  return (
    <div class="share-text stack">
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={Math.max(3, words.split("\n").length)}
        value={words}
      />
      <div class="button-row">
        <Button kind="teal" onClick={copy}>
          {t("share.copy")}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text: words }).catch(() => {})}>
            {t("share.send")}
          </Button>
        )}
      </div>
    </div>
  );
}
