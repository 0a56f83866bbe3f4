import { servedBuild } from "../../browser/upgrade";
import { t } from "../../locales";
import { notify } from "../overlays/Notices";
import { Button } from "./Button";

/** With neither a service worker nor a server, a reload would show the browser's error page. */
async function reload(): Promise<void> {
  if (navigator.serviceWorker?.controller || (await servedBuild())) location.reload();
  else notify(t("connection.unreachable"));
}

export function ReloadButton() {
  return (
    <Button kind="primary" onClick={reload}>
      {t("connection.reload")}
    </Button>
  );
}
