/** Every sound is in C major, so that phones side by side do not clash. */

import type { Note } from "./synth";

type Voice = Omit<Note, "pitch" | "at"> & { at?: number };

/** The pitches one after another, `step` seconds apart. */
function run(pitches: number[], step: number, voice: Voice): Note[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: (voice.at ?? 0) + index * step }));
}

const bell = (seconds: number, level: number): Voice => ({ instrument: "bell", seconds, level });
const wood = (seconds: number, level: number): Voice => ({ instrument: "wood", seconds, level });
const organ = (seconds: number, level: number): Voice => ({ instrument: "organ", seconds, level });

export const SOUNDS = {
  /** One number of a countdown. */
  beat: run([7], 0, organ(0.3, 0.5)),
  /** The cards turn over: go! */
  reveal: run([12, 16, 19, 24], 0.03, organ(0.7, 0.26)),
  pickUp: run([12], 0, { ...wood(0.09, 0.25), slide: 7 }),
  pass: run([19], 0, { ...wood(0.14, 0.3), slide: -7 }),
  /** A ring lands, but not where it belongs. */
  land: run([7, 7], 0.06, wood(0.12, 0.35)),
  /** A ring lands where it belongs. */
  fit: run([19, 24], 0.07, bell(0.5, 0.35)),
  refuse: run([2, -1], 0.11, organ(0.18, 0.45)),
  /** Somebody wants something of you: a call, or your turn. */
  call: run([19, 16], 0.14, organ(0.35, 0.4)),
  cheer: run([16, 19, 24], 0.07, { ...organ(0.16, 0.28), slide: 2 }),
  handDone: run([12, 16, 19, 24, 28], 0.075, bell(0.7, 0.3)),
  /** The hourglass is turned. */
  turn: run([4, 7, 9, 12, 14, 16, 19], 0.035, wood(0.2, 0.26)),
  /** The sand runs low. Raise the pitch as it does. */
  warning: run([12, 7], 0.12, wood(0.16, 0.55)),
  pause: run([12, 7], 0.12, bell(0.4, 0.28)),
  resume: run([7, 12], 0.12, bell(0.4, 0.28)),
  /** A metal ring leaves the carousel's dispenser. */
  clink: run([28, 31], 0.05, bell(0.35, 0.25)),
  win: [
    ...run([7, 12, 16, 19], 0.12, organ(0.3, 0.4)),
    ...run([16, 19], 0.12, { ...organ(0.25, 0.4), at: 0.6 }),
    ...run([0, 12, 16, 19, 24], 0, { ...organ(1.6, 0.17), at: 0.84 }),
    ...run([24, 28, 31, 36, 31, 36], 0.09, { ...bell(0.6, 0.12), at: 0.95 }),
  ],
  lose: [
    ...run([7, 6, 5], 0.28, organ(0.45, 0.4)),
    ...run([4], 0, { ...organ(1.2, 0.4), at: 0.84, slide: -2 }),
  ],
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof SOUNDS;
