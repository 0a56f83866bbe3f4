import type { Route } from "../../browser/routing";
import { lazyPage } from "../../net/lazyPage";

const PuzzlePage = lazyPage(() => import("./puzzle/PuzzlePage"));

export const ROUTES: Route[] = [
  { path: "fringers/tutorial", Page: lazyPage(() => import("./tutorial/TutorialPage")) },
  { path: "fringers/rules", Page: lazyPage(() => import("./rules/FringersRulesPage")) },
  { path: "fringers/puzzle", Page: PuzzlePage },
  { path: "fringers/daily", Page: PuzzlePage },
  { path: "fringers/box", Page: lazyPage(() => import("./box/BoxPage")) },
  { path: "fringers/replay", Page: lazyPage(() => import("./replay/ReplayFilePage")) },
  { path: "fringers/table", Page: lazyPage(() => import("./setup/TableLinkPage")) },
  { path: "t/:code/replay/:number", Page: lazyPage(() => import("./replay/TableReplayPage")) },
];
