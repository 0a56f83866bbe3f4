import { currentPath, namesACode } from "../browser/address";
import { IS_STATIC_SITE } from "../browser/site";
import { t } from "../locales";
import { Button } from "../ui/controls/Button";
import { Icon } from "../ui/display/Icon";
import { percent, readiness } from "./download";
import { cannotRun, isOnTrial } from "./engine";
import { MAY_REMOVE, removeEngine } from "./remove";
import { storageFailure } from "./storage";
import "./OfflineStatus.css";

export function isAtTable(): boolean {
  return namesACode(currentPath.value);
}

/** How far this device is from playing with no network. */
export function OfflineStatus({ mayRemove }: { mayRemove: boolean }) {
  const status =
    isOnTrial.value && readiness.value !== "interrupted" ? "fetching" : readiness.value;
  const isComing = !cannotRun.value && (status === "fetching" || status === "interrupted");
  return (
    <div class="offline-status">
      <p role="status">
        {status === "ready" && !cannotRun.value && <Icon name="check" />}
        {wordsFor(status)}
      </p>
      {isComing && (
        <progress max={100} value={percent.value} aria-label={t("offline.status.fetching")} />
      )}
      {!isComing && mayRemove && MAY_REMOVE && !isAtTable() && (
        <Button kind="quiet" onClick={removeEngine}>
          {t("offline.remove")}
        </Button>
      )}
    </div>
  );
}

function wordsFor(status: typeof readiness.value): string {
  if (cannotRun.value) return t("offline.cannotRun");
  // With no service worker, scripts last only in the HTTP cache, where a server has them stay.
  const failure = storageFailure.value ?? (IS_STATIC_SITE && "refused");
  return status === "untilClosed" && failure
    ? t(`offline.notKept.${failure}`)
    : t(`offline.status.${status}`);
}
