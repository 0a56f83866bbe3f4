import { signal } from "@preact/signals";

const MAX_ANNOUNCEMENTS = 4;

const said = signal<readonly { words: string }[]>([]);

/** Says something to screen readers only. */
export function announce(words: string): void {
  said.value = [...said.value, { words }].slice(-MAX_ANNOUNCEMENTS);
}

export function Announcements() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {said.value.map((line) => (
        <p key={line}>{line.words}</p>
      ))}
    </div>
  );
}
