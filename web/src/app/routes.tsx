import { matchRoute, type PageProps, type Route } from "../browser/routing";
import { gatheringRoutes } from "../gatherings/routes";
import { lazyPage } from "../net/lazyPage";
import type { Games } from "../table/game";
import { TablePage } from "../table/TablePage";
import { HomePage } from "./home/HomePage";

/** Every page address: the platform's, and then each game's own. */
export function routeTable(games: Games) {
  const closesTable = (path: string) => !!matchRoute(routes, path)?.closesTable;
  const Table = ({ code }: PageProps) => <TablePage {...{ code, games, closesTable }} />;
  const BigScreen = lazyPage(async () => {
    // All at once, so that the start of a game needs no further fetch.
    const screens = Object.entries(games).map(async ([name, game]) => [
      name,
      await game.loadBigScreen(),
    ]);
    const [loaded, { BigScreenPage }] = await Promise.all([
      Promise.all(screens),
      import("../table/bigScreen/BigScreenPage"),
    ]);
    const shown = { games, screens: Object.fromEntries(loaded) };
    return { default: ({ code }: PageProps) => <BigScreenPage code={code} {...shown} /> };
  });
  const routes: Route[] = [
    { path: "", Page: () => <HomePage games={games} />, closesTable: true },
    { path: "t/:code", Page: Table },
    { path: "t/:code/", Page: Table },
    { path: "t/:code/screen", Page: BigScreen, closesTable: true },
    { path: "paper/*.html", Page: lazyPage(() => import("./PaperPage")) },
    ...gatheringRoutes(games),
    ...Object.values(games).flatMap((game) => game.routes),
  ];
  return { routes, closesTable };
}
