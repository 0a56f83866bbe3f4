import { servedBuild } from "../../browser/upgrade";
import { text } from "../../locales";
import { notify } from "../overlays/Notices";
import { Button } from "./Button";

/** Waits for the server first, or the reload would show the browser's error page. */
export async function reload(): Promise<void> {
  if (await servedBuild()) location.reload();
  else notify(text().connection.unreachable);
}

export function ReloadButton() {
  return (
    <Button kind="primary" onClick={reload}>
      {text().connection.reload}
    </Button>
  );
}
