import type { ComponentChildren } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { reloadIfOutdated } from "./browser/upgrade";
import { Interlude } from "./Interlude";
import { text } from "./locales";

const CALM_MS = 60_000;

/** A page that fails to draw starts afresh. If it soon fails again, it says so. */
export function SafetyNet({ children }: { children: ComponentChildren }) {
  const restartedAt = useRef(-CALM_MS);
  const [fault, restart] = useErrorBoundary((error) => {
    reportError(error);
    reloadIfOutdated();
    if (performance.now() - restartedAt.current < CALM_MS) return;
    setTimeout(() => {
      restartedAt.current = performance.now();
      restart();
    });
  });
  return fault ? <Interlude words={text().connection.broken} mayReload /> : children;
}
