/** What outlasts a reload of this tab, even where the browser blocks all storage. */

const notes: Record<string, unknown> = { ...history.state };

export function recall(key: string): unknown {
  return notes[key];
}

export function note(key: string, value: unknown): void {
  if (notes[key] === value) return;
  notes[key] = value;
  keepNotes();
}

/** They live in the history's current entry, so each new entry needs them again. */
export function keepNotes(): void {
  try {
    history.replaceState(notes, "");
  } catch {
    // Safari allows only so many changes at a time; the next one carries these too.
  }
}
