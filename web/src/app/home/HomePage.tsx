import { useState } from "preact/hooks";
import { goTo } from "../../browser/address";
import { text } from "../../locales";
import { createTable } from "../../net/api";
import { profile } from "../../net/profile";
import { useWhileShown } from "../../net/useWhileShown";
import type { GameName, Games } from "../../table/game";
import { CodeForm } from "../../table/join/CodeForm";
import { NameForm } from "../../table/join/NameForm";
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
  const { home, games: about } = text();
  const lastTable = profile.value.table;

  async function playNow(game: GameName) {
    const name = profile.value.name.trim() || home.someone;
    const code = await createTable({ game, name, play_now: true });
    if (code) goTo(`t/${code}`);
  }

  return (
    <div class="page">
      <PageHeader />
      <main class="home">
        <div class="home-join stack">
          <CodeForm />
          {lastTable && (
            <Button kind="quiet" onClick={() => goTo(`t/${lastTable}`)}>
              {home.backTo(lastTable)}
            </Button>
          )}
        </div>
        {names.map((game) => {
          const { Cover } = games[game];
          return (
            <section key={game} class="panel game-box" aria-labelledby={`${game}-title`}>
              <Cover />
              <h2 id={`${game}-title`}>{about[game].title}</h2>
              <p class="game-players">{about[game].players}</p>
              <p class="game-pitch">{about[game].pitch}</p>
              <div class="button-row">
                <Button
                  kind="primary"
                  busy={opening}
                  onClick={() => whileOpening(() => playNow(game))}
                >
                  {home.playNow}
                </Button>
                <Button kind="teal" onClick={() => setHosting(game)}>
                  {home.host}
                </Button>
              </div>
            </section>
          );
        })}
        {names.map((game) => (
          <PageTiles key={game} game={game} tiles={games[game].tiles} />
        ))}
      </main>
      <footer class="small-print">{home.credits}</footer>
      {hosting && <HostSheet game={hosting} onClose={() => setHosting(undefined)} />}
    </div>
  );
}

function HostSheet({ game, onClose }: { game: GameName; onClose: () => void }) {
  const { home, games } = text();
  const whileShown = useWhileShown();

  async function open(name: string) {
    const code = await createTable({ game, name }, whileShown);
    if (code) goTo(`t/${code}`);
  }

  return (
    <Sheet title={games[game].title} onClose={onClose}>
      <NameForm action={home.open} remember onSubmit={open} />
    </Sheet>
  );
}
