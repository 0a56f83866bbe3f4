import { computed, effect, signal } from "@preact/signals";
import { settings } from "../browser/settings";

declare global {
  interface Navigator {
    /** Safari only, from 16.4. */
    audioSession?: { type: string };
  }
}

const VOLUME = 0.7;

let speaker: { context: AudioContext; input: AudioNode } | undefined;

const hadGesture = signal(false);

/** Sound is wanted, but the browser waits for a first tap, click or key. */
export const soundIsBlocked = computed(() => !settings.value.muted && !hadGesture.value);

/** Where sounds go, if they would be heard right now. */
export function liveSpeaker(): AudioNode | undefined {
  return speaker?.context.state === "running" ? speaker.input : undefined;
}

function wake(): void {
  hadGesture.value = true;
  if (settings.peek().muted || typeof AudioContext === "undefined") return;
  if (!speaker) {
    // Otherwise an iPhone's silent mode mutes it. The page has a mute switch of its own.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    const context = new AudioContext();
    const input = context.createGain();
    input.gain.value = VOLUME;
    // The compressor keeps overlapping sounds from clipping.
    input.connect(context.createDynamicsCompressor()).connect(context.destination);
    speaker = { context, input };
  }
  if (speaker.context.state !== "running") speaker.context.resume().catch(() => {});
}

// Browsers allow sound only after a gesture, and phones revoke that when they sleep.
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, wake, { capture: true, passive: true });
}

effect(() => {
  if (!settings.value.muted) {
    if (navigator.userActivation?.isActive) wake();
    return;
  }
  // Closed, not suspended: the rest of a fanfare must not play when the sound comes back.
  speaker?.context.close();
  speaker = undefined;
});
