import { useMemo } from "preact/hooks";
import { lazyPart } from "../../net/lazyPage";
import type { GameName, Games, Shelves } from "../../table/game";
import { pageTitle, type TitledPath } from "../../table/guides/pageTitle";
import { CirclePicture } from "../../ui/art/Picture";
import { Link } from "../../ui/controls/Link";
import "./Shelf.css";

type Tab = "learn" | "teach";

function Links({ shelves, tab }: { shelves: Shelves; tab: Tab }) {
  return (
    <>
      {Object.entries(shelves[tab]).map(([path, { Picture, about }]) => (
        <Link key={path} to={path} class="shelf-link">
          <CirclePicture ground={shelves.background}>
            <Picture />
          </CirclePicture>
          <b>{pageTitle(path as TitledPath)}</b>
          <small>{about()}</small>
        </Link>
      ))}
    </>
  );
}

/** Links to a game's pages for learning or teaching. */
export function Shelf({ game, tab }: { game: Games[GameName]; tab: Tab }) {
  const Loaded = useMemo(
    () =>
      lazyPart(async () => {
        const shelves = await game.loadShelves();
        return { default: () => <Links shelves={shelves} tab={tab} /> };
      }),
    [game, tab],
  );
  return <Loaded />;
}
