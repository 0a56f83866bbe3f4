/** Sound and vibration. Both obey the mute switch, and what cannot be played now is dropped. */

import { settings } from "../browser/settings";
import { SOUNDS, type SoundName } from "./sounds";
import { liveSpeaker } from "./speaker";
import { strike } from "./synth";

export { soundIsBlocked } from "./speaker";
export type { SoundName };

/** The same sound again within this time is left out: a burst of events is heard once. */
const REPEAT_MS = 90;

const lastPlayed = new Map<SoundName, number>();

interface Manner {
  /** Semitones up. */
  pitch?: number;
  /** From 0 to 1. */
  volume?: number;
}

export function play(name: SoundName, { pitch = 0, volume = 1 }: Manner = {}): void {
  const speaker = liveSpeaker();
  const now = performance.now();
  if (!speaker || now - (lastPlayed.get(name) ?? -REPEAT_MS) < REPEAT_MS) return;
  lastPlayed.set(name, now);
  // Names the sound in the browser's timeline, where tests and profiles can see it.
  performance.mark(`sound:${name}`);
  performance.clearMarks(`sound:${name}`);
  for (const note of SOUNDS[name]) {
    strike(speaker, { ...note, pitch: note.pitch + pitch, level: note.level * volume });
  }
}

/** Milliseconds on, off, on and so forth, on a device that can. */
export function vibrate(...pattern: number[]): void {
  if (settings.peek().muted || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(pattern);
}

export function playEnding(won: boolean): void {
  play(won ? "win" : "lose");
  vibrate(...(won ? [60, 60, 60, 60, 300] : [400]));
}
