import type { ComponentChildren } from "preact";
import { goTo } from "../../browser/address";
import { download } from "../../browser/download";
import { t } from "../../locales";
import { Button } from "../../ui/controls/Button";
import { Toggle } from "../../ui/controls/fields";
import { useBusy } from "../../ui/input/useBusy";
import { useConfirm } from "../../ui/overlays/Confirmation";
import { notify } from "../../ui/overlays/Notices";
import { type Gathering, LEADER, leaderRequest } from "../Gathering";
import { remember } from "../useGathering";
import { CardButton } from "./CardButton";

async function downloadResults(code: string): Promise<void> {
  // Where the comma is the decimal mark, Excel splits columns at semicolons.
  const separator = (1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma";
  const text = await leaderRequest<string>(`g/${code}/results.csv?separator=${separator}`);
  // Decoding has dropped the byte order mark.
  if (text !== null) download(`ringtable-${code}.csv`, `\ufeff${text}`, "text/csv");
}

interface Props {
  gathering: Gathering;
  children?: ComponentChildren;
}

/** What a leader can do about a whole class or party. */
export function LeaderActions({ gathering, children }: Props) {
  const { code, view, device } = gathering;
  const [, runLock] = useBusy();
  const confirm = useConfirm();

  async function remove() {
    const question = {
      title: t("gathering.leader.deleteAsk", { name: gathering.title }),
      loss: t("gathering.leader.deleteLoss"),
      yes: t("gathering.leader.deleteYes"),
    };
    if (
      !(await confirm(question)) ||
      !(await leaderRequest(`api/gatherings/${code}`, { method: "DELETE" }))
    )
      return;
    remember(code, null);
    goTo("");
    notify(t("gathering.leader.deleted"), "news");
  }

  return (
    <>
      <Toggle
        label={t("gathering.leader.lock")}
        help={t("gathering.leader.lockHelp")}
        value={view.locked}
        onChange={(locked) => runLock(() => gathering.send({ type: "set-locked", locked }))}
      />
      {device.is_leader && (
        <>
          <Button icon="download" onClick={() => downloadResults(code)}>
            {t("gathering.leader.download")}
          </Button>
          <CardButton gathering={gathering} member={LEADER} />
          {children}
          <Button icon="bin" onClick={remove}>
            {t("gathering.leader.delete")}
          </Button>
        </>
      )}
    </>
  );
}
