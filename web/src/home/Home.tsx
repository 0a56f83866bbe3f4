import { useState } from "preact/hooks";
import { goTo } from "../browser/address";
import { GAMES } from "../games";
import { text } from "../locales";
import { createTable } from "../net/api";
import { profile } from "../net/profile";
import { useWhileShown } from "../net/useWhileShown";
import { CodeForm } from "../table/CodeForm";
import type { GameName } from "../table/game";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { Masthead } from "../ui/Masthead";
import { Sheet } from "../ui/Sheet";
import { useBusy } from "../ui/useBusy";
import { Shelf } from "./Shelf";
import "./Home.css";

const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function Home() {
  const [hosting, setHosting] = useState<GameName>();
  const [opening, whileOpening] = useBusy();
  const { home, games } = text();
  const lastTable = profile.value.table;

  async function playNow(game: GameName) {
    const name = profile.value.name.trim() || home.someone;
    const code = await createTable({ game, name, play_now: true });
    if (code) goTo(`t/${code}`);
  }

  return (
    <div class="page">
      <Masthead />
      <main class="home">
        <div class="home-join stack">
          <CodeForm />
          {lastTable && (
            <Button kind="quiet" onClick={() => goTo(`t/${lastTable}`)}>
              {home.backTo(lastTable)}
            </Button>
          )}
        </div>
        {GAME_NAMES.map((game) => {
          const { Cover } = GAMES[game];
          return (
            <section key={game} class="panel game-box" aria-labelledby={`${game}-title`}>
              <Cover />
              <h2 id={`${game}-title`}>{games[game].title}</h2>
              <p class="game-players">{games[game].players}</p>
              <p class="game-pitch">{games[game].pitch}</p>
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
        {GAME_NAMES.map((game) => (
          <Shelf key={game} game={game} />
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
