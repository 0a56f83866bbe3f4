import { effect, signal } from "@preact/signals";
import { language } from "../../locales";
import { play, vibrate } from "../../sound";
import "./Notices.css";

const SHORTEST_MS = 1800;
const MS_PER_LETTER = 45;

const notice = signal<{ words: string; tone: "no" | "news" } | null>(null);
/** A message that stays until its cause is gone, such as a lost connection. */
export const banner = signal<string | null>(null);
/** The same for a request that is waiting. A function, so that it follows the language. */
export const requestBanner = signal<(() => string) | null>(null);
let timer: number | undefined;

export function notify(words: string, tone: "no" | "news" = "no"): void {
  notice.value = { words, tone };
  if (tone === "no") {
    play("refuse");
    vibrate(70);
  }
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHORTEST_MS + words.length * MS_PER_LETTER);
}

export function dismissNotice(): void {
  notice.value = null;
}

// A notice holds finished words, which would stay in the old language.
effect(() => {
  language();
  dismissNotice();
});

export function Notices() {
  const shown = notice.value;
  const lasting = banner.value ?? requestBanner.value?.();
  return (
    <div class="notices" role="status">
      {lasting && <p class="notice notice-news notice-lasting">{lasting}</p>}
      {shown && (
        <p key={shown} class={`notice notice-${shown.tone}`}>
          {shown.words}
        </p>
      )}
    </div>
  );
}
