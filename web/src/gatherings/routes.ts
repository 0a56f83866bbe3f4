import type { ComponentType } from "preact";
import type { PageProps, Route } from "../browser/routing";
import { lazyPage } from "../net/lazyPage";
import type { Games } from "../table/game";

export function gatheringRoutes(games: Games): Route[] {
  type Load = () => Promise<{ load(games: Games): Promise<ComponentType<PageProps>> }>;
  const page = (script: Load) => ({
    Page: lazyPage(async () => ({ default: await (await script()).load(games) })),
    closesTable: true,
  });
  const own = page(() => import("./GatheringPage"));
  return [
    { path: "g/:code", ...own },
    { path: "g/:code/", ...own },
    { path: "g/:code/screen", ...page(() => import("./bigScreen/BigGatheringPage")) },
    { path: "g/:code/cards", Page: lazyPage(() => import("./leader/CardsPage")) },
    { path: "schools", Page: lazyPage(() => import("./SchoolsPage")) },
  ];
}
