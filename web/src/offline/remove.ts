import { IS_STATIC_SITE } from "../browser/site";
import { t } from "../locales";
import { isDeviceTable, isInstalled, offlineChoice } from "../net/device";
import { serverHealth } from "../net/health";
import { profile } from "../net/profile";
import { notify } from "../ui/overlays/Notices";
import { version } from "./download";
import { deleteSnapshots } from "./snapshot";

export const MAY_REMOVE = !IS_STATIC_SITE && !isInstalled();

/** Back to a page that depends on its server. The device's tables stay stored. */
export async function removeEngine(): Promise<void> {
  if ((await serverHealth()) !== "up") return notify(t("connection.unreachable"));
  const registration = await navigator.serviceWorker?.getRegistration(version.root);
  if (registration?.scope === version.root) {
    await Promise.all([registration.unregister(), caches.delete(version.cacheName)]);
  }
  await deleteSnapshots(version);
  if (isDeviceTable(profile.peek().table)) profile.change({ table: "" });
  offlineChoice.change({ keep: false });
}
