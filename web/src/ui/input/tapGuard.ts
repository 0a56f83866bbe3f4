/**
 * A control that has just appeared, moved or changed its text ignores taps for a moment, because
 * they were meant for what was there before. Keyboards and screen readers are not affected. Where
 * the same text comes to mean something else, such as another player's move, change `data-occasion`
 * on the control or an ancestor.
 */

import "./tapGuard.css";

/** Longer than a double tap, and shorter than it takes to read a new control and aim at it. */
export const GUARD_MS = 420;

const CONTROLS = "button, a[href], summary, label, input:not([type=text])";

interface ControlState {
  x: number;
  y: number;
  meaning: string;
  onScreen: DOMRect;
}

function stateOf(control: HTMLElement): ControlState {
  let [x, y] = [0, 0];
  // Offsets, because they leave out scrolling and animations.
  for (let box: Element | null = control; box instanceof HTMLElement; box = box.offsetParent) {
    x += box.offsetLeft;
    y += box.offsetTop;
  }
  const occasion = control.closest<HTMLElement>("[data-occasion]")?.dataset.occasion;
  const words = control.classList.contains("button") && control.textContent;
  return { x, y, meaning: `${occasion} ${words}`, onScreen: control.getBoundingClientRect() };
}

/** The controls of the topmost sheet, or of the page if none is open. */
function reachableControls(): Map<HTMLElement, ControlState> {
  // A modal dialog's backdrop covers the corner, and counts as that dialog.
  const sheet =
    document.querySelector("dialog[open]") && document.elementFromPoint(0, 0)?.closest("dialog");
  const controls = [...(sheet ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  const shown = controls.filter(
    (control) =>
      control.offsetWidth > 0 && !control.matches("details:not([open]) > :not(summary) *"),
  );
  return new Map(shown.map((control) => [control, stateOf(control)]));
}

/** A small shift does not count, as a tap on the old centre still hits the same control. */
function isAsBefore(
  control: HTMLElement,
  now: ControlState,
  before: ControlState | undefined,
): boolean {
  return (
    now.meaning === before?.meaning &&
    Math.abs(now.x - before.x) < control.offsetWidth / 2 &&
    Math.abs(now.y - before.y) < control.offsetHeight / 2
  );
}

function overlaps({ onScreen: a }: ControlState, { onScreen: b }: ControlState): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Watches the whole page, until the function that it returns is called. */
export function guardTaps(): () => void {
  const timers = new WeakMap<HTMLElement, number>();
  // The first controls are new too: the first half of a double tap may have loaded this page.
  let known = new Map<HTMLElement, ControlState>();
  let recentTap: { control: Element; y: number } | undefined;

  function guard(control: HTMLElement): void {
    clearTimeout(timers.get(control));
    control.toggleAttribute("data-guarded", true);
    timers.set(
      control,
      setTimeout(() => control.removeAttribute("data-guarded"), GUARD_MS),
    );
  }

  function look(): void {
    const before = known;
    known = reachableControls();
    // A button that goes, as from a bar over the page, uncovers what lay under it. A call's
    // corner does not count: it comes and goes beside fingers that must stay quick.
    const gone = [...before].filter(([each]) => !known.has(each) && each.matches(".button"));
    for (const [control, now] of known) {
      const isNew = !isAsBefore(control, now, before.get(control));
      if (isNew || gone.some(([, state]) => overlaps(state, now))) guard(control);
    }
  }

  function noteTap({ target }: Event): void {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control) return;
    const tap = { control, y: control.getBoundingClientRect().y };
    recentTap = tap;
    setTimeout(() => {
      if (recentTap === tap) recentTap = undefined;
    }, GUARD_MS);
  }

  /** A tap that scrolls its control away has put others under the finger. */
  function guardAfterJump(): void {
    if (!recentTap) return;
    const { y, height } = recentTap.control.getBoundingClientRect();
    if (Math.abs(y - recentTap.y) < height / 2) return;
    recentTap = undefined;
    for (const control of known.keys()) guard(control);
  }

  look();
  const changes = new MutationObserver(look);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "open", "hidden", "viewBox", "data-occasion"],
  });
  const watching = new AbortController();
  const { signal } = watching;
  addEventListener("resize", look, { signal });
  const recordStates = () => {
    known = reachableControls();
  };
  // Scrolling changes the offsets of a sticky bar, which stands still on the screen.
  addEventListener("scroll", recordStates, { signal, capture: true, passive: true });
  addEventListener("click", noteTap, { signal, capture: true });
  addEventListener("scroll", guardAfterJump, { signal, passive: true });
  // A move that nothing reported would otherwise be noticed in mid-drag, and block the drop.
  addEventListener("pointerdown", recordStates, { signal, capture: true });
  // The second half of a double click would select whatever words now lie under the pointer.
  const selectNothing = (event: MouseEvent) => {
    if (event.detail > 1 && document.querySelector("[data-guarded]")) event.preventDefault();
  };
  addEventListener("mousedown", selectNothing, { signal });
  return () => {
    changes.disconnect();
    watching.abort();
  };
}
