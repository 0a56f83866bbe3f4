import { t } from "../../locales";
import { Invite } from "../../table/join/Invite";
import type { Gathering } from "../Gathering";

/** The one code, to type and to scan. */
export function Invitation({ gathering, bare }: { gathering: Gathering; bare?: boolean }) {
  if (gathering.view.locked) return <p>{t("gathering.refusals.locked")}</p>;
  return (
    <div class="stack invitation">
      <strong class="gathering-code" translate={false}>
        {gathering.code}
      </strong>
      <Invite client={gathering.client} bare={bare} />
    </div>
  );
}
