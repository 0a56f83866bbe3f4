import { useState } from "preact/hooks";
import { goTo } from "../browser/address";
import { GAMES } from "../games";
import { text } from "../locales";
import { createTable } from "../net/api";
import { profile } from "../net/profile";
import { CodeForm } from "../table/CodeForm";
import type { GameName } from "../table/game";
import { NameForm } from "../table/NameForm";
import { Button } from "../ui/Button";
import { Masthead } from "../ui/Masthead";
import { Sheet } from "../ui/Sheet";
import { Shelf } from "./Shelf";
import "./Home.css";

const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function Home() {
  const [hosting, setHosting] = useState<GameName>();
  const [opening, setOpening] = useState(false);
  const { home, games } = text();
  const lastTable = profile.value.table;

  async function open(game: GameName, name: string, play_now = false) {
    setOpening(true);
    const code = await createTable({ game, name, play_now });
    setOpening(false);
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
                  disabled={opening}
                  onClick={() => open(game, profile.value.name.trim() || home.someone, true)}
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
      {hosting && (
        <Sheet title={games[hosting].title} onClose={() => setHosting(undefined)}>
          <NameForm action={home.open} remember onSubmit={(name) => open(hosting, name)} />
        </Sheet>
      )}
    </div>
  );
}
