import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { IS_STATIC_SITE } from "../../browser/site";
import { t } from "../../locales";
import { createTable } from "../../net/api";
import { lazyPart } from "../../net/lazyPage";
import { useWhileShown } from "../../net/useWhileShown";
import type { GameName, Games } from "../../table/game";
import { pageTitle } from "../../table/guides/pageTitle";
import { NameForm } from "../../table/join/NameForm";
import { SeveralPhones } from "../../table/join/SeveralPhones";
import { Button } from "../../ui/controls/Button";
import { Link } from "../../ui/controls/Link";
import { Sheet } from "../../ui/overlays/Sheet";

const OneDeviceForm = lazyPart(() => import("./OneDeviceForm"));

interface Props {
  name: GameName;
  game: Games[GameName];
  onClose: () => void;
}

/** The ways to play a game with friends. */
export function HostSheet({ name, game, onClose }: Props) {
  const wanted = useWhileShown();
  const [isShared, setShared] = useState(false);

  async function open(host: string) {
    const code = await createTable({ game: name, name: host }, "server", wanted);
    if (code) goTo(`t/${code}`);
  }

  return (
    <Sheet title={t(`${name}.about.title`)} onClose={onClose}>
      {isShared ? (
        <OneDeviceForm game={name} most={game.seatsOnOneDevice} wanted={wanted} />
      ) : (
        <>
          {IS_STATIC_SITE ? <SeveralPhones /> : <p>{t("home.eachAPhone")}</p>}
          <NameForm
            action={IS_STATIC_SITE ? t("offline.openHere") : t("home.open")}
            remember
            onSubmit={open}
          />
          <p class="small-print">{t("home.or")}</p>
          <Button kind="teal" onClick={() => setShared(true)}>
            {t(`${name}.oneDevice.offer`)}
          </Button>
          {game.realBox && (
            <Link to={game.realBox} class="button">
              {pageTitle(game.realBox)}
            </Link>
          )}
        </>
      )}
    </Sheet>
  );
}
