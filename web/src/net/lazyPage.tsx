import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadFromTab, saveInTab } from "../browser/tab";
import { loadRemainingMessages, t } from "../locales";
import { useWaited } from "../ui/hooks/useWaited";
import { ErrorPage } from "../ui/page/ErrorPage";
import { request, whileOnThisPage } from "./request";

const SLOW_MS = 1500;
const RELOADED = "reloaded for a script";

/**
 * Runs a dynamic import. A browser never fetches a failed script again, so after a failure this
 * waits for the server, reloads the page and gives undefined. If it has already reloaded: "failed".
 */
async function importOrReload<T>(load: () => Promise<T>): Promise<T | "failed" | undefined> {
  const wanted = whileOnThisPage();
  const loaded = await load().catch(() => null);
  if (!loaded && loadFromTab(RELOADED)) return "failed";
  if (loaded) saveInTab(RELOADED, undefined);
  else if ((await request("healthz")) && !wanted.aborted) {
    saveInTab(RELOADED, true);
    location.reload();
  }
  return loaded ?? undefined;
}

/** A page whose script and words are fetched when it is first shown. */
export function lazyPage<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const loadWithWords = async () => (await Promise.all([load(), loadRemainingMessages()]))[0];
  return function LazyPage(props: Props) {
    const [loaded, setLoaded] = useState<{ default: ComponentType<Props> } | "failed">();
    useEffect(() => void importOrReload(loadWithWords).then(setLoaded), []);
    const isSlow = useWaited(SLOW_MS);
    if (loaded === "failed") return <ErrorPage words={t("connection.incomplete")} mayReload />;
    if (loaded) return <loaded.default {...props} />;
    return isSlow ? <ErrorPage words={t("common.loading")} /> : null;
  };
}
