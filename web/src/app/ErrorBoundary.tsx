import type { ComponentChildren } from "preact";
import { useErrorBoundary, useRef } from "preact/hooks";
import { reloadIfOutdated } from "../browser/upgrade";
import { t } from "../locales";
import { ErrorPage } from "../ui/page/ErrorPage";

const MIN_RESTART_GAP_MS = 60_000;

/** Remounts a page that throws while rendering. If it soon throws again, shows an error page. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const restartedAt = useRef(-MIN_RESTART_GAP_MS);
  const [fault, restart] = useErrorBoundary((error) => {
    reportError(error);
    reloadIfOutdated();
    if (performance.now() - restartedAt.current < MIN_RESTART_GAP_MS) return;
    setTimeout(() => {
      restartedAt.current = performance.now();
      restart();
    });
  });
  return fault ? <ErrorPage words={t("connection.broken")} mayReload /> : children;
}
