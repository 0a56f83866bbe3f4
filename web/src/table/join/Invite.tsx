import { useState } from "preact/hooks";
import { addressOf, urlOf } from "../../browser/address";
import { t } from "../../locales";
import { pathOfCode } from "../../net/codes";
import { waitBeforeRetry } from "../../net/request";
import type { AnyClient } from "../../net/SocketClient";
import { Icon } from "../../ui/display/Icon";
import { SeveralPhones } from "./SeveralPhones";
import "./Invite.css";

export function Invite({ client, bare }: { client: AnyClient; bare?: boolean }) {
  const link = client.joinUrl.value;
  const [tries, setTries] = useState(1);
  // The query only makes the browser fetch the picture again, for a new link or a new try.
  const picture = urlOf(`${pathOfCode(client.code)}/qr.svg?${encodeURIComponent(link)}&${tries}`);
  const retry = () => waitBeforeRetry(tries).then(() => setTries(tries + 1));
  return (
    <div class="invite stack">
      {client.isOnDevice ? (
        <>
          <p>{t("offline.onDevice")}</p>
          <SeveralPhones />
        </>
      ) : (
        <>
          <img src={picture.href} alt={t("lobby.qrCode")} onError={retry} />
          <p>
            {t("lobby.inviteHow")}{" "}
            <a href={link} translate={false}>
              {link}
            </a>
          </p>
        </>
      )}
      {!bare && <BigScreenLink code={client.code} />}
    </div>
  );
}

/** Opens in a new tab, so that the user stays at the table. */
export function BigScreenLink({ code }: { code: string }) {
  return (
    <a
      class="button button-plain"
      href={addressOf(`${pathOfCode(code)}/screen`)}
      target="_blank"
      rel="noopener"
    >
      <Icon name="screen" />
      {t("bigScreen.open")}
    </a>
  );
}
