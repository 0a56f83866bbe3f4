import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The app provides them, because the progress file knows every game, and no screen may. */
export const ProvidedProgressControls = createContext<ComponentChildren>(null);

/** The buttons that save and load the progress file. */
export function ProgressControls() {
  return useContext(ProvidedProgressControls);
}
