import { t } from "../../locales";
import type { Game, GameName } from "../../table/game";
import { pageTitle, type TitledPath } from "../../table/guides/pageTitle";
import { CirclePicture } from "../../ui/art/Picture";
import { Link } from "../../ui/controls/Link";
import "./PageTiles.css";

/** Links to a game's pages that need no table. */
export function PageTiles({ game, tiles }: { game: GameName; tiles: Game<GameName>["tiles"] }) {
  const pictures = Object.entries(tiles.pictures);
  if (pictures.length === 0) return null;
  return (
    <nav class="panel shelf" aria-labelledby={`${game}-shelf`}>
      <h2 id={`${game}-shelf`}>{t(`${game}.about.more`)}</h2>
      {pictures.map(([path, Picture]) => (
        <Link key={path} to={path}>
          <CirclePicture ground={tiles.background}>
            <Picture />
          </CirclePicture>
          {pageTitle(path as TitledPath)}
        </Link>
      ))}
    </nav>
  );
}
