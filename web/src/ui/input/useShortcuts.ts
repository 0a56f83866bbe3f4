import { useLayoutEffect } from "preact/hooks";
import { keyName } from "../../browser/keys";

/**
 * Actions under their keys' names in lower case. Sheets and focused controls keep their keys.
 * Only the arrows repeat while they are held.
 */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const key = keyName(event);
      const action = actions[key];
      const keepers = key === " " ? "button, a" : "textarea, input:not([type=range])";
      const taken = event.ctrlKey || event.altKey || event.metaKey;
      if (!action || taken || document.querySelector("dialog[open]")) return;
      if ((event.target as Element).closest(keepers)) return;
      event.preventDefault();
      if (!event.repeat || key.startsWith("arrow")) action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
