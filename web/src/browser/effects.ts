import { options } from "preact";

/**
 * By default Preact runs effects after the next paint. A tap, a message or a reload could come in
 * that gap, and find nothing saved or subscribed yet, or be undone by an effect of the last screen.
 */
export function runEffectsAtOnce(): void {
  options.requestAnimationFrame = (run) => queueMicrotask(run);
}

/** For work that must hold up nothing that is drawn. A hidden tab has no frames. */
export function afterPaint(work: () => void): void {
  (document.hidden ? setTimeout : requestAnimationFrame)(() => setTimeout(work));
}
