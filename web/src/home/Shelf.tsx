import { text } from "../locales";
import type { GameName } from "../table/game";
import { Medallion } from "../ui/art/Picture";
import { Link } from "../ui/Link";
import { TILE_ART } from "./tileArt";
import "./Shelf.css";

const PAGES = Object.keys(TILE_ART) as (keyof typeof TILE_ART)[];

/** All that a game offers besides a table. */
export function Shelf({ game }: { game: GameName }) {
  const { home, games } = text();
  const pages = PAGES.filter((page) => page.startsWith(game));
  if (pages.length === 0) return null;
  return (
    <nav class="panel shelf" aria-labelledby={`${game}-shelf`}>
      <h2 id={`${game}-shelf`}>{games[game].more}</h2>
      {pages.map((page) => {
        const Art = TILE_ART[page];
        return (
          <Link key={page} to={page}>
            <Medallion ground={game === "fringers" ? "#ffe2a1" : "#bfe9e2"}>
              <Art />
            </Medallion>
            {home.pages[page]}
          </Link>
        );
      })}
    </nav>
  );
}
