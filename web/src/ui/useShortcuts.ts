import { useLayoutEffect } from "preact/hooks";

/** Actions under their keys' names in lower case. Sheets and focused controls keep their keys. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const action = actions[event.key.toLowerCase()];
      const keepers = event.key === " " ? "button, a" : "textarea, input:not([type=range])";
      const taken = event.ctrlKey || event.altKey || event.metaKey;
      if (!action || taken || document.querySelector("dialog[open]")) return;
      if ((event.target as Element).closest(keepers)) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
