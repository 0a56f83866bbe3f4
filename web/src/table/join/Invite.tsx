import { urlOf } from "../../browser/address";
import { t } from "../../locales";
import type { TableClient } from "../../net/TableClient";
import { Icon } from "../../ui/display/Icon";
import "./Invite.css";

export function Invite({ client, bare }: { client: TableClient; bare?: boolean }) {
  return (
    <div class="invite stack">
      <img src={urlOf(`t/${client.code}/qr.svg`).href} alt={t("lobby.qrCode")} />
      <p>
        {t("lobby.inviteHow")}{" "}
        <a href={client.joinUrl.value} translate={false}>
          {client.joinUrl.value}
        </a>
      </p>
      {!bare && <BigScreenLink code={client.code} />}
    </div>
  );
}

/** Opens in a new tab, so that the user stays at the table. */
export function BigScreenLink({ code }: { code: string }) {
  return (
    <a
      class="button button-plain"
      href={urlOf(`t/${code}/screen`).href}
      target="_blank"
      rel="noopener"
    >
      <Icon name="screen" />
      {t("bigScreen.open")}
    </a>
  );
}
