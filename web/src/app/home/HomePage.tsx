import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { IS_STATIC_SITE } from "../../browser/site";
import { GatheringBox } from "../../gatherings/start/GatheringBox";
import { t } from "../../locales";
import { createTable } from "../../net/api";
import { KeepOffline } from "../../net/KeepOffline";
import { profile } from "../../net/profile";
import { useWhileShown } from "../../net/useWhileShown";
import { playNow } from "../../table/connection/playNow";
import type { GameName, Games } from "../../table/game";
import { CodeForm } from "../../table/join/CodeForm";
import { NameForm } from "../../table/join/NameForm";
import { SeveralPhones } from "../../table/join/SeveralPhones";
import { Button } from "../../ui/controls/Button";
import { useBusy } from "../../ui/input/useBusy";
import { Sheet } from "../../ui/overlays/Sheet";
import { PageHeader } from "../../ui/page/PageHeader";
import { PageTiles } from "./PageTiles";
import "./HomePage.css";

export function HomePage({ games }: { games: Games }) {
  const names = Object.keys(games) as GameName[];
  const [hosting, setHosting] = useState<GameName>();
  const [opening, whileOpening] = useBusy();
  const lastTable = profile.value.table;

  return (
    <div class="page">
      <PageHeader />
      <main class="home">
        <div class="home-join stack">
          <CodeForm />
          {lastTable && (
            <Button kind="quiet" onClick={() => goTo(`t/${lastTable}`)}>
              {t("home.backTo", { code: lastTable })}
            </Button>
          )}
        </div>
        {names.map((game) => {
          const { Cover } = games[game];
          return (
            <section key={game} class="panel game-box" aria-labelledby={`${game}-title`}>
              <Cover />
              <h2 id={`${game}-title`}>{t(`${game}.about.title`)}</h2>
              <p class="game-players">{t(`${game}.about.players`)}</p>
              <p class="game-pitch">{t(`${game}.about.pitch`)}</p>
              <div class="button-row">
                <Button
                  kind="primary"
                  busy={opening}
                  onClick={() => whileOpening(() => playNow(game))}
                >
                  {t("home.playNow")}
                </Button>
                <Button kind="teal" onClick={() => setHosting(game)}>
                  {t("home.host")}
                </Button>
              </div>
            </section>
          );
        })}
        <GatheringBox />
        <KeepOffline />
        {names.map((game) => (
          <PageTiles key={game} game={game} tiles={games[game].tiles} />
        ))}
      </main>
      <footer class="small-print">
        {[t("home.credits"), ...names.map((game) => t(`${game}.about.credit`))].join(" ")}
      </footer>
      {hosting && <HostSheet game={hosting} onClose={() => setHosting(undefined)} />}
    </div>
  );
}

function HostSheet({ game, onClose }: { game: GameName; onClose: () => void }) {
  const whileShown = useWhileShown();

  async function open(name: string) {
    const code = await createTable({ game, name }, "server", whileShown);
    if (code) goTo(`t/${code}`);
  }

  return (
    <Sheet title={t(`${game}.about.title`)} onClose={onClose}>
      {IS_STATIC_SITE && <SeveralPhones />}
      <NameForm
        action={IS_STATIC_SITE ? t("offline.openHere") : t("home.open")}
        remember
        onSubmit={open}
      />
    </Sheet>
  );
}
