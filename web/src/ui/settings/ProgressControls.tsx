import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

/** The app provides the controls, because they need the list of games. */
export const ProvidedProgressControls = createContext<ComponentChildren>(null);

/** The buttons that save and load the progress file. */
export function ProgressControls() {
  return useContext(ProvidedProgressControls);
}
