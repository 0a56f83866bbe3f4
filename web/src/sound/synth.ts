/** A few small instruments, each a handful of oscillators that fade away. */

type Overtone = readonly [ratio: number, level: number];

interface Instrument {
  wave: OscillatorType;
  /** Higher partials fade sooner, as on anything that is struck. */
  partials: readonly [Overtone, ...Overtone[]];
  attack: number;
}

// biome-ignore format: a table
const INSTRUMENTS = {
  bell: { wave: "sine", partials: [[1, 0.7], [2, 0.2], [4.2, 0.1]], attack: 0.003 },
  wood: { wave: "sine", partials: [[1, 0.75], [3.9, 0.25]], attack: 0.002 },
  organ: { wave: "triangle", partials: [[1, 0.65], [2.005, 0.25], [3, 0.1]], attack: 0.015 },
} satisfies Record<string, Instrument>;

export interface Note {
  instrument: keyof typeof INSTRUMENTS;
  /** In semitones above middle C. */
  pitch: number;
  /** Seconds after the sound begins. */
  at: number;
  seconds: number;
  level: number;
  /** Semitones that the pitch slides by. */
  slide?: number;
}

const MIDDLE_C_HZ = 261.63;
const SILENT = 0.001;

function hertz(pitch: number): number {
  return MIDDLE_C_HZ * 2 ** (pitch / 12);
}

export function strike(output: AudioNode, note: Note): void {
  const { context } = output;
  const { wave, partials, attack } = INSTRUMENTS[note.instrument];
  const start = context.currentTime + note.at;
  for (const [ratio, share] of partials) {
    const end = start + attack + note.seconds / Math.sqrt(ratio);
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    oscillator.frequency
      .setValueAtTime(hertz(note.pitch) * ratio, start)
      .exponentialRampToValueAtTime(hertz(note.pitch + (note.slide ?? 0)) * ratio, end);
    const envelope = context.createGain();
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level * share, start + attack)
      .exponentialRampToValueAtTime(SILENT, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
