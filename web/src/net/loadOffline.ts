import { effect } from "@preact/signals";
import { t } from "../locales";
import { isInstalled, keepEngine, keepsEngine } from "./device";
import { importOrReload, tryImport } from "./importOrReload";
import { whileOnThisPage } from "./request";
import { reporter } from "./waiting";

export const importOffline = () => import("../offline");

/** For something that cannot go on without the engine. If the script fails, a banner says so. */
export async function loadOffline(): ReturnType<typeof importOffline> {
  const loaded = await importOrReload(importOffline);
  if (loaded === "failed") reporter(whileOnThisPage())(() => t("connection.incomplete"));
  return typeof loaded === "object" ? loaded : new Promise(() => {});
}

/** Call it once the page is drawn. A failure here must not reload a game that needs no engine. */
export function fetchEngineWhenKept(): void {
  addEventListener("appinstalled", keepEngine);
  if (isInstalled()) keepEngine();
  effect(() => {
    if (keepsEngine()) tryImport(importOffline).then((offline) => offline?.prepare());
  });
}
